#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace turtlemaze {

/// The window system's id for a window.
using NativeWindow = std::uintptr_t;

/// Finds a function of the OpenGL library by name.
using GlFunctionFinder = void (*(*)(const char* name))();

/// Why no window can be opened, if none can. SFML would abort instead of saying.
std::optional<std::string> displayProblem();

/// The desktop's interface scale: 1 at 96 dots an inch.
float desktopScale();

/// Asks the window manager to toggle full screen. SFML's own way grabs the pointer, which stops
/// files from being dragged in.
void toggleFullScreen(NativeWindow window);

/// Names the program that `window` belongs to, for the taskbar. SFML would use its first title.
void setProgramName(NativeWindow window, std::string name);

/// Asks the window manager to keep `window` at least this large.
void setMinimumSize(NativeWindow window, int width, int height);

} // namespace turtlemaze
