#include "students/judge/pictures.hpp"

namespace turtlemaze {

std::string pictureOf(const Maze& maze, Point centre,
                      const std::vector<std::pair<char, std::span<const Point>>>& signs,
                      Offset reach) {
    const int left =
        std::clamp(centre.col() - reach.cols, 0, std::max(0, maze.cols() - 2 * reach.cols - 1));
    const int top =
        std::clamp(centre.row() - reach.rows, 0, std::max(0, maze.rows() - 2 * reach.rows - 1));
    std::vector<std::string> rows;
    for (int row = top; row < std::min(maze.rows(), top + 2 * reach.rows + 1); ++row)
        rows.push_back(rowText(maze, row, turtleLetters, true));
    for (const auto& [sign, squares] : signs)
        for (const Point square : squares)
            if (maze.contains(square) && square.row() >= top &&
                square.row() < top + std::ssize(rows))
                rows[square.row() - top][square.col()] = sign;
    std::string picture = fmt::format("      from column {}\n", left);
    for (std::size_t i = 0; i < rows.size(); ++i)
        picture += fmt::format("{:5} {}\n", top + i, rows[i].substr(left, 2 * reach.cols + 1));
    return picture;
}

} // namespace turtlemaze
