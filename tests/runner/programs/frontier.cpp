// A student's answer to the CECS assignment. The tests plant mistakes in it.
#include "turtlemaze.hpp"

#include <fstream>
#include <string>
#include <vector>

class Point {
public:
    Point(int x, int y) : x(x), y(y) {}
    int getX() { return x; }
    int getY() { return y; }

private:
    int x, y;
};

std::vector<std::string> maze;

Point next(turtlemaze::stack<Point>& waiting) {
    return waiting.top();
}

Point next(turtlemaze::queue<Point>& waiting) {
    return waiting.front();
}

template <typename Container>
void solve() {
    std::ifstream file("maze1.txt");
    std::string row;
    std::getline(file, row);
    Container waiting;
    for (maze.clear(); std::getline(file, row); maze.push_back(row))
        if (row.find('s') != std::string::npos)
            waiting.push(Point(row.find('s'), maze.size()));
    while (!waiting.empty()) {
        Point here = next(waiting);
        waiting.pop();
        if (maze[here.getY()][here.getX()] == 'f')
            break;
        maze[here.getY()][here.getX()] = '.';
        for (Point way : {Point(0, -1), Point(0, 1), Point(-1, 0), Point(1, 0)}) {
            Point to(here.getX() + way.getX(), here.getY() + way.getY());
            if (maze[to.getY()][to.getX()] != '*' && maze[to.getY()][to.getX()] != '.')
                waiting.push(to);
        }
    }
    for (Container copy = waiting; !copy.empty();)
        copy.pop();
    while (!waiting.empty())
        waiting.pop();
    for (const std::string& marked : maze)
        std::cout << marked << '\n';
}

int main() {
    int choice = 0;
    while (std::cout << "1. DFS 2. BFS: ", std::cin >> choice)
        choice == 1 ? solve<turtlemaze::stack<Point>>() : solve<turtlemaze::queue<Point>>();
}
