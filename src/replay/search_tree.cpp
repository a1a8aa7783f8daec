#include "replay/search_tree.hpp"

namespace turtlemaze {

SearchTree::SearchTree(const Recording& recording, Progress& progress) : m_nodes(1) {
    m_nodes.reserve(recording.trace().expanded + 2);
    if (recording.narration().shape.holdsCalls())
        growFromCalls(recording, progress);
    else
        growFromVisits(recording, progress);
    link();
    progress.throwIfCancelled();
    indexBySquare(recording.maze());
}

SearchTree::Index SearchTree::add(Point square, Index parent, std::size_t step, const Maze& maze) {
    Node node{.square = square, .parent = parent, .size = 1};
    node.step = node.lastStep = static_cast<std::uint32_t>(step);
    if (parent != top) {
        node.depth = m_nodes[parent].depth + 1;
        node.g = m_nodes[parent].g + maze.costOf(m_nodes[parent].square, square).value();
    } else if (m_nodes.size() > 1 && maze.isGoal(square)) {
        m_goalRoots.push_back(static_cast<Index>(m_nodes.size()));
    }
    if (node.depth == m_stepOfDepth.size())
        m_stepOfDepth.push_back(node.step);
    m_nodes.push_back(node);
    return static_cast<Index>(m_nodes.size() - 1);
}

// A call that fails at once is no visit.
void SearchTree::growFromCalls(const Recording& recording, Progress& progress) {
    const Maze& maze = recording.maze();
    std::vector<Index> open = {top};
    recording.trace().forEachFrom({}, [&](Event event, std::size_t step) {
        if (event.kind() == Event::Call) {
            progress.throwIfCancelled();
            open.push_back(maze.isWall(event.square())
                               ? open.back()
                               : add(event.square(), open.back(), step, maze));
        } else if (event.kind() == Event::ReturnTrue || event.kind() == Event::ReturnFalse) {
            open.pop_back();
        }
        return true;
    });
}

void SearchTree::growFromVisits(const Recording& recording, Progress& progress) {
    const Maze& maze = recording.maze();
    const FrontierShape& shape = recording.narration().shape;
    Grid<Index> visits(maze.rows(), maze.cols());
    Grid<Index> pushers(maze.rows(), maze.cols());
    Index here = top;
    // A turtle that only walks comes from where it was. If it jumps, the oldest neighbour will do.
    const auto cameFrom = [&](Point square) {
        if (here != top && maze.allowsMove(m_nodes[here].square, square, maze.hasDiagonals()))
            return here;
        Index oldest = top;
        for (const Direction direction : compassOrder)
            if (const Index other = visits[square.neighbour(direction)];
                other != top && (oldest == top || other < oldest))
                oldest = other;
        return oldest;
    };
    recording.trace().forEachFrom({}, [&](Event event, std::size_t step) {
        const Point square = event.square();
        const Event::Kind kind = event.kind();
        if (kind == Event::Push && (pushers[square] == top || shape.laterPushWins()))
            pushers[square] = here;
        if (kind == Event::Push || maze.isWall(square))
            return true;
        if (visits[square] == top &&
            (kind == Event::Mark || (arrivals.has(kind) && maze.isGoal(square)))) {
            progress.throwIfCancelled();
            visits[square] =
                add(square, shape.holdsEntries() ? pushers[square] : cameFrom(square), step, maze);
        }
        if (visits[square] != top && (kind == Event::Mark || arrivals.has(kind)))
            here = visits[square];
        return true;
    });
}

// Backwards, since a parent comes before its children.
void SearchTree::link() {
    for (auto index = static_cast<Index>(m_nodes.size()); --index != top;) {
        Node& node = m_nodes[index];
        Node& parent = m_nodes[node.parent];
        node.nextSibling = std::exchange(parent.firstChild, index);
        parent.size += node.size;
        parent.lastStep = std::max(parent.lastStep, node.lastStep);
    }
}

void SearchTree::indexBySquare(const Maze& maze) {
    m_ends = Grid<Index>(maze.rows(), maze.cols());
    for (const Node& node : std::span(m_nodes).subspan(1))
        ++m_ends[node.square];
    Index before = 0;
    for (int row = 0; row < maze.rows(); ++row)
        for (int col = -1; col < maze.cols(); ++col) // the rim holds where a row's first begins
            before += std::exchange(m_ends[Point::at(row, col)], before);
    m_bySquare.resize(before);
    for (Index index = 1; index < m_nodes.size(); ++index)
        m_bySquare[m_ends[m_nodes[index].square]++] = index;
}

SearchTree::Index SearchTree::countAt(std::size_t step) const {
    const std::span nodes = std::span(m_nodes).subspan(1);
    return static_cast<Index>(std::ranges::upper_bound(nodes, step, {}, &Node::step) -
                              nodes.begin());
}

SearchTree::Index SearchTree::nodeOn(Point square, std::size_t step) const {
    if (!m_ends.contains(square))
        return top;
    const auto first = m_bySquare.begin() + m_ends[square.neighbour(Direction::West)];
    const auto after =
        std::partition_point(first, m_bySquare.begin() + m_ends[square],
                             [&](Index index) { return m_nodes[index].step <= step; });
    return after == first ? top : after[-1];
}

SearchTree::Index SearchTree::currentIn(const Replay& replay) const {
    const Board& board = replay.board();
    // Once a goal is found, the branch to it is what matters.
    if (const std::vector<Point>& path = replay.recording().trace().path;
        board.foundGoal && !path.empty() && !board.marks[path.back()].has(Mark::Root))
        return nodeOn(path.back(), replay.step());
    const Index node = nodeOn(board.turtle, replay.step());
    return node != top ? node : countAt(replay.step());
}

std::size_t SearchTree::greatestDepthAt(std::size_t step) const {
    return std::max<std::ptrdiff_t>(1, std::ranges::upper_bound(m_stepOfDepth, step) -
                                           m_stepOfDepth.begin()) -
           1;
}

} // namespace turtlemaze
