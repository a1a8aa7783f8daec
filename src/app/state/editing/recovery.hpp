#pragma once

#include "app/state/opening/document.hpp"
#include "app/state/outbox/task.hpp"

#include <memory>
#include <optional>
#include <variant>

namespace turtlemaze {

/// Has the host keep a copy of unsaved edits, and holds one that an earlier window left behind.
class Recovery {
public:
    explicit Recovery(std::optional<Document> leftBehind) : m_leftBehind(std::move(leftBehind)) {}

    const std::optional<Document>& leftBehind() const { return m_leftBehind; }
    /// Makes that copy this window's own, to be kept up or removed like any other.
    void adoptLeftBehind(Effects& effects);
    /// Leaves it for another time.
    void passOverLeftBehind(Effects& effects);

    /// Has the copy follow `unsaved`; with null it goes.
    void keep(const Document* unsaved, Effects& effects);
    /// The same, even while a copy is being written, for when there is no later.
    void keepNow(const Document* unsaved, Effects& effects);

    /// Throws Error, once, if a copy cannot be written.
    void receive(action::Reply& reply);

private:
    std::optional<Document> m_leftBehind;
    std::shared_ptr<const Maze> m_kept;
    Task<std::monostate> m_writing;
    bool m_hasFailed = false;
};

} // namespace turtlemaze
