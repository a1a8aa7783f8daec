#include "turtlemaze.hpp"

#include <fstream>
#include <string>
#include <vector>

bool searchFrom(std::vector<std::string>& maze, int row, int col) {
    const turtlemaze::Call call(row, col);
    if (maze[row][col] == '+')
        return false;
    if (maze[row][col] == '.')
        return false;
    if (maze[row][col] == 'G') {
        turtlemaze::path(row, col);
        return true;
    }
    maze[row][col] = '.';
    turtlemaze::mark(row, col);
    const bool found = searchFrom(maze, row - 1, col) || searchFrom(maze, row + 1, col) ||
                       searchFrom(maze, row, col - 1) || searchFrom(maze, row, col + 1);
    if (found)
        turtlemaze::path(row, col);
    else
        turtlemaze::dead(row, col);
    return found;
}

int main() {
    std::ifstream file("maze.txt");
    std::vector<std::string> maze;
    for (std::string row; std::getline(file, row);)
        maze.push_back(row);
    for (int row = 0; row < static_cast<int>(maze.size()); ++row)
        if (const std::size_t col = maze[row].find('S'); col != std::string::npos)
            std::cout << (searchFrom(maze, row, static_cast<int>(col)) ? "Found the goal.\n"
                                                                       : "There is no path.\n");
}
