#include "app/app.hpp"
#include "maze/edits.hpp"

namespace turtlemaze {

void App::handle(action::Stroke action) {
    if (!m_isEditing)
        return;
    action.begins ? m_editor.beginStroke(action.square) : m_editor.continueStroke(action.square);
    showEdits();
}

void App::handle(action::ResizeMaze action) {
    static constexpr int smallest = 3;
    const Maze& maze = *m_editor.maze();
    const auto changed = [](int size, int by) {
        return std::clamp(size + by, std::min(size, smallest), maxSide);
    };
    m_editor.replace(
        resized(maze, changed(maze.rows(), action.rows), changed(maze.cols(), action.cols)));
    showEdits();
}

void App::clearMaze() {
    m_editor.replace(blankMaze(m_editor.maze()->rows(), m_editor.maze()->cols()));
    showEdits();
}

void App::showEdits() {
    if (m_document.file.maze == m_editor.maze())
        return;
    m_document.file.maze = m_editor.maze();
    endReview();
    m_drive.reset();
    m_quiz.reset();
    m_stage.setMaze(m_editor.maze());
}

void App::handle(const action::Generate& action) {
    m_recipe = action.recipe;
    m_opener.generate(m_recipe);
}

} // namespace turtlemaze
