// One of turtlemaze's searches as a whole program: c++ search.cpp -o search && ./search MAZE
//
// MAZE is a file in the turtle format. It prints the squares as they are visited, and then the
// path.
#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <vector>

// The small rules in which courses differ.
struct Rules {
    std::string order = "NSWE";
    bool newestFirst = true; // of entries with the same rank
    bool diagonals = false;
    std::string heuristic = "manhattan";
} rules;

const double root2 = 1554944255988.0 / (1LL << 40); // so that sums of it are exact, in any order

enum Mark { Wall, Floor, Goal, Marked, DeadEnd, Path, Crumb = Marked };
enum Way { North, East, South, West };

struct Point {
    int row, col;

    Point towards(Way way) const {
        return {row + int(way == South) - int(way == North),
                col + int(way == East) - int(way == West)};
    }
    Point operator+(Point way) const { return {row + way.row, col + way.col}; }
    Point operator-(Point way) const { return {row - way.row, col - way.col}; }
    // One move towards `other`, as what it adds to the row and the column.
    Point wayTo(Point other) const {
        return {int(other.row > row) - int(other.row < row),
                int(other.col > col) - int(other.col < col)};
    }
    bool operator<(Point other) const {
        return std::tie(row, col) < std::tie(other.row, other.col);
    }
    bool operator==(Point other) const { return row == other.row && col == other.col; }
};

Way right(Way way) {
    return Way((way + 1) % 4);
}
Way back(Way way) {
    return Way((way + 2) % 4);
}
Way left(Way way) {
    return Way((way + 3) % 4);
}

double octile(Point here, Point there) {
    const double rows = std::abs(there.row - here.row);
    const double cols = std::abs(there.col - here.col);
    return std::abs(rows - cols) + std::min(rows, cols) * root2;
}

// A priority queue: the entry with the lowest rank leaves first.
class RankedQueue {
public:
    explicit RankedQueue(Point start) { push(start, 0); }
    bool empty() const { return m_heap.empty(); }
    void push(Point square, double rank) {
        m_heap.emplace(-std::round(rank * 1e7), m_turn += rules.newestFirst ? 1 : -1, square);
    }
    Point top() const { return std::get<2>(m_heap.top()); }
    void pop() { m_heap.pop(); }

private:
    std::priority_queue<std::tuple<double, long, Point>> m_heap;
    long m_turn = 0;
};

class Maze {
public:
    explicit Maze(const char* name) {
        std::ifstream file(name);
        std::size_t width = 0;
        std::map<char, int> legend;
        for (int digit = 1; digit <= 9; ++digit)
            legend[char('0' + digit)] = digit;
        std::stringstream listed;
        for (std::string row; std::getline(file, row);) {
            if (row.compare(0, 10, "; costs ~ ") == 0)
                listed << row.substr(9);
            if (row.size() > 9 && row.compare(0, 7, "; cost ") == 0 && row[8] == ' ')
                std::istringstream(row.substr(9)) >> legend[row[7]];
            if (row[0] != ';')
                m_rows.push_back(row.substr(0, row.find('\r')));
            width = std::max(width, m_rows.empty() ? 0 : m_rows.back().size());
        }
        const char* tableName = std::getenv("TURTLEMAZE_COSTS"); // set by `turtlemaze run`
        std::ifstream table(tableName != nullptr ? tableName : "");
        std::deque<Point> exits;
        for (int row = 0; row < int(m_rows.size()); ++row) {
            m_rows[row].resize(width, ' ');
            for (int col = 0; col < int(width); ++col) {
                const char letter = m_rows[row][col];
                m_marks[{row, col}] = letter == '+' ? Wall : Floor;
                int& cost = m_costs[{row, col}];
                if (!(table >> cost) && !(letter == '~' && listed >> cost))
                    cost = std::max(legend[letter], 1);
                if (letter == 'S')
                    start = {row, col};
                else if (letter == 'G')
                    goals.push_back({row, col});
                else if (letter != '+' &&
                         (row * col == 0 || row + 1 == int(m_rows.size()) || col + 1 == int(width)))
                    exits.push_back({row, col});
            }
        }
        goals = goals.empty() ? exits : goals;
        for (const Point goal : goals)
            m_marks[goal] = Goal;
        m_walked = {start};
    }

    Mark at(Point square) const { return m_marks.count(square) == 0 ? Wall : m_marks.at(square); }
    bool isFree(Point square) const { return at(square) == Floor || at(square) == Goal; }

    void put(Point square, Mark mark) {
        if (mark == Marked || at(square) == Goal)
            std::cout << square.row << ' ' << square.col << '\n';
        if (mark == Path)
            path.push_back(square);
        m_marks[square] = mark;
    }

    std::vector<Point> around(Point here) const {
        std::vector<Point> squares;
        for (const char letter : rules.order)
            squares.push_back(here.towards(Way(std::string("NESW").find(letter))));
        for (const Way upOrDown : {North, South})
            for (const Way across : {West, East})
                if (rules.diagonals && isOpen(here, upOrDown) &&
                    isOpen(here, across)) // no corner is cut
                    squares.push_back(here.towards(upOrDown).towards(across));
        return squares;
    }

    double cost(Point here, Point there) const {
        const int cost = m_costs.at(there);
        return here.row != there.row && here.col != there.col ? cost * root2 : cost;
    }

    double h(Point square) const {
        double nearest = goals.empty() ? 0 : HUGE_VAL;
        for (const Point goal : goals) {
            const double rows = std::abs(goal.row - square.row);
            const double cols = std::abs(goal.col - square.col);
            const std::map<std::string, double> distances = {{"manhattan", rows + cols},
                                                             {"octile", octile(square, goal)},
                                                             {"euclidean", std::hypot(rows, cols)},
                                                             {"chebyshev", std::max(rows, cols)},
                                                             {"zero", 0}};
            nearest = std::min(nearest, distances.at(rules.heuristic));
        }
        return nearest;
    }

    int fewestTo(Point square) const {
        return fewest.count(square) == 0 ? INT_MAX : fewest.at(square);
    }

    bool onPath(Point square) {
        put(square, Path);
        return true;
    }

    // Marks the path through two neighbours that were reached from either end.
    bool join(std::map<Point, Point> parent, Point here, Point there) {
        Point root = here;
        while (parent.count(root) > 0)
            root = parent[root];
        if (at(root) == Goal)
            std::swap(here, there);
        while (parent.count(there) > 0) {
            std::swap(parent[there], here);
            std::swap(here, there);
        }
        parent[there] = here;
        return markPath(parent, there);
    }

    bool markPath(const std::map<Point, Point>& parent, Point square) {
        while (parent.count(square) > 0) {
            put(square, Path);
            const Point before = parent.at(square);
            while (!((square = square + square.wayTo(before)) == before))
                path.push_back(square); // which a jump passed over
        }
        put(square, Path);
        return true;
    }

    void printPath(bool found) const {
        std::cout << (found ? "Path:" : "No path.");
        for (auto square = path.rbegin(); square != path.rend(); ++square)
            std::cout << " (" << square->row << ", " << square->col << ')';
        std::cout << '\n';
    }

    // For a search that jumps.

    bool tryMove(Point& here, Point way) const {
        if (at(here + way) == Wall || at(here + Point{way.row, 0}) == Wall ||
            at(here + Point{0, way.col}) == Wall)
            return false;
        here = here + way;
        return true;
    }

    // Whether a wall on that side has just ended, for one who goes straight on.
    bool wallEnds(Point here, Point way, Point side) const {
        return way.row * way.col == 0 && at(here + side) != Wall && at(here + side - way) == Wall;
    }
    bool wallEnds(Point here, Point way) const {
        return wallEnds(here, way, {way.col, way.row}) || wallEnds(here, way, {-way.col, -way.row});
    }

    std::vector<Point> waysOn(const std::map<Point, Point>& parent, Point here) const {
        const Point heading = parent.count(here) > 0 ? parent.at(here).wayTo(here) : Point{0, 0};
        std::set<Point> wanted = {heading, {heading.row, 0}, {0, heading.col}};
        for (const Point side : {Point{heading.col, heading.row}, {-heading.col, -heading.row}})
            if (wallEnds(here, heading, side))
                wanted.insert({side, heading + side});
        std::vector<Point> ways;
        for (const Point there : around(here))
            if (here == start || wanted.count(there - here) > 0)
                ways.push_back(there - here);
        return ways;
    }

    // For a turtle that only walks.

    bool isOpen(Point here, Way way) const { return at(here.towards(way)) != Wall; }

    Point walk(Point here, Way way) {
        const Point there = here.towards(way);
        for (const Point square : {here, there})
            if (at(square) == Floor)
                put(square, Marked);
        m_walked.erase(std::find(m_walked.begin(), m_walked.end(), there),
                       m_walked.end()); // a loop
        m_walked.push_back(there);
        return there;
    }

    bool markWalk() {
        for (; !m_walked.empty(); m_walked.pop_back())
            put(m_walked.back(), Path);
        return true;
    }

    Point start = {0, 0};
    std::deque<Point> goals;
    std::map<Point, int> fewest; // moves by which each square was entered in this round
    bool wasCut = false;
    std::vector<Point> path; // from the goal back

private:
    std::vector<std::string> m_rows;
    std::map<Point, Mark> m_marks;
    std::map<Point, int> m_costs;
    std::vector<Point> m_walked;
};
