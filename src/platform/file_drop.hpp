#pragma once

#include "platform/desktop.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace turtlemaze {

/// Lets a window take files dragged from other programs, by the XDND protocol. There can be one at
/// a time, made while the window's OpenGL context is current.
class FileDrop {
public:
    FileDrop(NativeWindow window, GlFunctionFinder findGlFunction);
    ~FileDrop();

    /// Answers the dragging program; call it after reading the window's events. When a drop is
    /// complete it returns the local files among what was dropped, which may be none.
    std::optional<std::vector<std::filesystem::path>> poll();

    /// Whether files are being held over the window.
    bool isHovering() const;

private:
    class Target;
    std::unique_ptr<Target> m_target;
};

} // namespace turtlemaze
