#pragma once

#include "app/state/outbox/task.hpp"
#include "formats/formats.hpp"
#include "lessons/score_sheet.hpp"

#include <memory>
#include <optional>
#include <string>
#include <variant>

namespace turtlemaze {

/// What can be written to a file.
using Contents = std::variant<MazeFile, ExportRequest, ScoreSheet>;

/// A save or an export that has ended.
struct Saved {
    std::string path;                 ///< empty if the user cancelled
    std::shared_ptr<const Maze> maze; ///< null for an export
    Written written;
};

/// Has the host ask where to write, and write, one file at a time.
class Saver {
public:
    void write(Contents contents, const std::string& path, Effects& effects);
    void askAndWrite(Contents contents, const std::string& suggestion, Effects& effects);

    /// What has ended, if `reply` ends anything. Throws Error if that failed.
    std::optional<Saved> receive(action::Reply& reply, Effects& effects);

    void cancel() { m_writing.cancel(); }
    bool isBusy() const { return m_asking.isRunning() || m_writing.isRunning(); }
    bool isWriting() const { return m_writing.isRunning(); }
    std::optional<double> progressToShow() const { return m_writing.progressToShow(); }

private:
    Task<std::string> m_asking;
    Contents m_unplaced; ///< what that is about
    Task<Written> m_writing;
    Saved m_saved; ///< once that ends
};

} // namespace turtlemaze
