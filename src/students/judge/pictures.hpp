#pragma once

#include "formats/maze_text.hpp"

namespace turtlemaze {

/// The maze as text, with row numbers and with `signs` on it. Of a large one it shows the part
/// around `centre`.
std::string pictureOf(const Maze& maze, Point centre,
                      const std::vector<std::pair<char, std::span<const Point>>>& signs,
                      Offset reach = {22, 50});

} // namespace turtlemaze
