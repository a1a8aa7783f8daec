#pragma once

#include <string>
#include <string_view>

namespace turtlemaze {

// The parts of a path such as "class/ada/maze.txt", as text. No file is asked.

/// "maze.txt"
std::string fileNameOf(std::string_view path);
/// "maze"
std::string stemOf(std::string_view path);
/// ".txt", or nothing.
std::string extensionOf(std::string_view path);
/// "class/ada", or nothing.
std::string folderOf(std::string_view path);

} // namespace turtlemaze
