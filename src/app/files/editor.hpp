#pragma once

#include "app/action.hpp"
#include "maze/edits.hpp"

#include <deque>

namespace turtlemaze {

/// The open maze's changes: the brush, the stroke in hand, undo and redo, and what is saved.
class Editor {
public:
    using SharedMaze = std::shared_ptr<const Maze>;

    explicit Editor(SharedMaze maze) : m_maze(maze), m_saved(std::move(maze)) {}

    /// Forgets all but the brush.
    void startOver(SharedMaze maze) {
        const Brush brush = m_brush;
        *this = Editor(std::move(maze));
        m_brush = brush;
    }

    const SharedMaze& maze() const { return m_maze; }
    bool isUnsaved() const { return m_maze != m_saved; }
    void markSaved(SharedMaze maze) { m_saved = std::move(maze); }

    Brush brush() const { return m_brush; }
    void setBrush(Brush brush) { m_brush = brush; }

    /// A stroke that begins on the start or a goal drags it; any other paints. It is one undo step.
    void beginStroke(Point square, bool onlyErases) {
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

    void continueStroke(Point square) {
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

    void endStroke() { m_stroke.reset(); }

    /// Adds rows and columns, or removes them for numbers below 0.
    void grow(int rows, int cols) {
        static constexpr int smallest = 3;
        const auto changed = [](int size, int by) {
            return std::clamp(size + by, std::min(size, smallest), maxSide);
        };
        replace(resized(*m_maze, changed(m_maze->rows(), rows), changed(m_maze->cols(), cols)));
    }

    /// Leaves an empty room of the same size.
    void clear() { replace(blankMaze(m_maze->rows(), m_maze->cols())); }

    bool canUndo() const { return !m_undo.empty(); }
    bool canUndoAll() const { return m_canUndoAll; }
    bool canRedo() const { return !m_redo.empty(); }
    void undo() { travel(m_undo, m_redo); }
    void redo() { travel(m_redo, m_undo); }

private:
    struct Stroke {
        enum class Kind { Paint, DragStart, DragGoal } kind;
        Point last; ///< where the pointer, or the thing dragged, was last
        Paint paint;
        bool hasChangedMaze = false;
    };

    /// Changes the whole maze, as one undo step.
    void replace(Maze maze) {
        endStroke();
        change(std::move(maze));
    }

    void change(Maze maze) {
        if (maze == *m_maze)
            return;
        if (!m_stroke || !std::exchange(m_stroke->hasChangedMaze, true))
            m_undo.push_back(m_maze);
        m_redo.clear();
        m_maze = std::make_shared<const Maze>(std::move(maze));

        constexpr std::size_t memoryForUndo = std::size_t{512} << 20;
        constexpr std::size_t mostUndoSteps = 10'000;
        const std::size_t bytes =
            m_maze->terrain().area() + sizeof(SquareCost) * m_maze->costs().area();
        while (m_undo.size() > std::clamp<std::size_t>(memoryForUndo / bytes, 2, mostUndoSteps)) {
            m_undo.pop_front();
            m_canUndoAll = false;
        }
    }

    void travel(std::deque<SharedMaze>& from, std::deque<SharedMaze>& to) {
        endStroke();
        if (from.empty())
            return;
        to.push_back(std::exchange(m_maze, from.back()));
        from.pop_back();
    }

    SharedMaze m_maze;
    SharedMaze m_saved;
    std::deque<SharedMaze> m_undo;
    std::deque<SharedMaze> m_redo;
    bool m_canUndoAll = true;
    Brush m_brush;
    std::optional<Stroke> m_stroke;
};

} // namespace turtlemaze
