#pragma once

#include "app/state/modes/mode.hpp"

namespace turtlemaze {

/// Painting on the maze, with the search's result shown live. The editor belongs to the open maze
/// and outlasts the mode, so that undo works afterwards too.
class EditMode : public Mode {
public:
    explicit EditMode(Workspace& space) { space.panes.restart(); }

    bool takeKey(KeyPress press, Workspace& space) override;
    bool take(const Action& action, Workspace& space) override;
    void followUp(Workspace& space) override { space.panes.playback().seek(Playback::theEnd); }
    void leave(Workspace& space) override { space.openMaze.editor().endStroke(); }

    bool allows(Command command) const override;
    std::string titleState(const SearchPanes& /*panes*/) const override { return "editing"; }
};

} // namespace turtlemaze
