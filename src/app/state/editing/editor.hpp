#pragma once

#include "app/actions/action.hpp"
#include "maze/edits.hpp"

#include <deque>
#include <memory>
#include <optional>

namespace turtlemaze {

/// The open maze's changes: the brush, the stroke in hand, undo and redo, and what is saved.
class Editor {
public:
    using SharedMaze = std::shared_ptr<const Maze>;

    explicit Editor(SharedMaze maze) : m_maze(maze), m_saved(std::move(maze)) {}

    /// Forgets all but the brush.
    void startOver(SharedMaze maze);

    const SharedMaze& maze() const { return m_maze; }
    bool isUnsaved() const { return m_maze != m_saved; }
    void markSaved(SharedMaze maze) { m_saved = std::move(maze); }

    Brush brush() const { return m_brush; }
    void setBrush(Brush brush) { m_brush = brush; }

    /// A stroke that begins on the start or a goal drags it; any other paints. It is one undo step.
    void beginStroke(Point square, bool onlyErases);

    void continueStroke(Point square);

    void endStroke() { m_stroke.reset(); }

    /// Adds rows and columns, or removes them for numbers below 0.
    void grow(int rows, int cols);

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
    void replace(Maze maze);

    void change(Maze maze);

    void travel(std::deque<SharedMaze>& from, std::deque<SharedMaze>& to);

    SharedMaze m_maze;
    SharedMaze m_saved;
    std::deque<SharedMaze> m_undo;
    std::deque<SharedMaze> m_redo;
    bool m_canUndoAll = true;
    Brush m_brush;
    std::optional<Stroke> m_stroke;
};

} // namespace turtlemaze
