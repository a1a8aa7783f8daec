#include "turtlemaze.hpp"

#include <fstream>
#include <string>
#include <vector>

struct Point {
    int x;
    int y;
};

bool isOpen(char square) {
    return square != '+' && square != '.';
}

bool search(std::vector<std::string>& maze, Point start) {
    turtlemaze::stack<Point> frontier;
    frontier.push(start);
    while (!frontier.empty()) {
        const auto [x, y] = frontier.top();
        frontier.pop();
        if (maze[y][x] == 'G')
            return true;
        maze[y][x] = '.';
        if (isOpen(maze[y - 1][x]))
            frontier.push({x, y - 1});
        if (isOpen(maze[y + 1][x]))
            frontier.push({x, y + 1});
        if (isOpen(maze[y][x - 1]))
            frontier.push({x - 1, y});
        if (isOpen(maze[y][x + 1]))
            frontier.push({x + 1, y});
    }
    return false;
}

int main() {
    std::ifstream file("maze.txt");
    std::vector<std::string> maze;
    Point start{};
    for (std::string row; std::getline(file, row); maze.push_back(row))
        if (row.find('S') != std::string::npos)
            start = {static_cast<int>(row.find('S')), static_cast<int>(maze.size())};
    std::cout << (search(maze, start) ? "Found the goal.\n" : "There is no path.\n");
}
