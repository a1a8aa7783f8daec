#include "app/state/editing/editor.hpp"

#include "support/limits.hpp"

#include <algorithm>
#include <utility>

namespace turtlemaze {

void Editor::startOver(SharedMaze maze) {
    const Brush brush = m_brush;
    *this = Editor(std::move(maze));
    m_brush = brush;
}

void Editor::beginStroke(Point square, bool onlyErases) {
    endStroke();
    const Maze& maze = *m_maze;
    if (onlyErases) {
        m_stroke = {Stroke::Kind::Paint, square};
        change(painted(maze, {&square, 1}, m_stroke->paint));
    } else if (m_brush.kind == Brush::Kind::Goal) {
        if (!maze.isWall(square))
            replace(withGoalMoved(maze, square,
                                  maze.isGoal(square) ? std::nullopt : std::optional(square)));
    } else if (square == maze.start()) {
        m_stroke = {Stroke::Kind::DragStart, square};
    } else if (maze.isGoal(square) && !maze.style().unmarkedExits) {
        m_stroke = {Stroke::Kind::DragGoal, square};
    } else {
        const bool erases = maze.contains(square) && maze.isWall(square);
        m_stroke = {Stroke::Kind::Paint, square,
                    m_brush.kind == Brush::Kind::Cost
                        ? Paint{.cost = static_cast<SquareCost>(m_brush.cost)}
                        : Paint{erases ? Terrain::Floor : Terrain::Wall}};
        change(painted(maze, {&square, 1}, m_stroke->paint));
    }
}

void Editor::continueStroke(Point square) {
    if (!m_stroke || m_stroke->last == square)
        return;
    const Maze& maze = *m_maze;
    if (m_stroke->kind == Stroke::Kind::Paint) {
        // A fast pointer reports squares far apart, so paint the line between them.
        change(painted(maze, squaresBetween(m_stroke->last, square), m_stroke->paint));
    } else if (maze.isWall(square) ||
               (m_stroke->kind == Stroke::Kind::DragGoal && maze.isGoal(square))) {
        return; // it waits on the last square that it could stand on
    } else {
        change(m_stroke->kind == Stroke::Kind::DragStart
                   ? maze.startingAt(square)
                   : withGoalMoved(maze, m_stroke->last, square));
    }
    m_stroke->last = square;
}

void Editor::grow(int rows, int cols) {
    static constexpr int smallest = 3;
    const auto changed = [](int size, int by) {
        return std::clamp(size + by, std::min(size, smallest), largestSide());
    };
    replace(resized(*m_maze, changed(m_maze->rows(), rows), changed(m_maze->cols(), cols)));
}

void Editor::replace(Maze maze) {
    endStroke();
    change(std::move(maze));
}

void Editor::change(Maze maze) {
    if (maze == *m_maze)
        return;
    if (!m_stroke || !std::exchange(m_stroke->hasChangedMaze, true))
        m_undo.push_back(m_maze);
    m_redo.clear();
    m_maze = std::make_shared<const Maze>(std::move(maze));

    constexpr std::size_t mostUndoSteps = 10'000;
    const std::size_t bytes =
        m_maze->terrain().area() + sizeof(SquareCost) * m_maze->costs().area();
    while (m_undo.size() > std::clamp<std::size_t>(limits().undoBytes / bytes, 2, mostUndoSteps)) {
        m_undo.pop_front();
        m_canUndoAll = false;
    }
}

void Editor::travel(std::deque<SharedMaze>& from, std::deque<SharedMaze>& to) {
    endStroke();
    if (from.empty())
        return;
    to.push_back(std::exchange(m_maze, from.back()));
    from.pop_back();
}

} // namespace turtlemaze
