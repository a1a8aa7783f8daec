#include "app/state/modes/edit.hpp"

#include "app/actions/handle.hpp"

namespace turtlemaze {

bool EditMode::take(const Action& action, Workspace& space) {
    Editor& editor = space.openMaze.editor();
    using namespace action;
    return handle(
               action, [&](Brush brush) { editor.setBrush(brush); },
               [&](BeginStroke stroke) { editor.beginStroke(stroke.square, stroke.erases); },
               [&](ContinueStroke stroke) { editor.continueStroke(stroke.square); },
               [&](EndStroke) { editor.endStroke(); },
               [&](ResizeMaze by) { editor.grow(by.rows, by.cols); }) ||
           Mode::take(action, space);
}

bool EditMode::takeKey(KeyPress press, Workspace& space) {
    Editor& editor = space.openMaze.editor();
    if (const std::optional<int> cost = digitOf(press))
        editor.setBrush({Brush::Kind::Cost, *cost});
    else if (press.key == 'w')
        editor.setBrush({Brush::Kind::Wall});
    else if (press.key == 'a')
        editor.setBrush({Brush::Kind::Goal});
    else if (press.key == keys::PageUp ||
             press.key == keys::PageDown) // a clicker goes through the edits
        press.key == keys::PageUp ? editor.undo() : editor.redo();
    else
        return false;
    return true;
}

bool EditMode::allows(Command command) const {
    return !movesPlayHead(command) && command != Command::Restart &&
           command != Command::MoveStart && command != Command::MoveGoal;
}

} // namespace turtlemaze
