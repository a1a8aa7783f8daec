#pragma once

#include "app/state/modes/mode.hpp"

namespace turtlemaze {

/// Takes the place of watching while the open file is in doubt: it shows the likeliest reading, and
/// no search of it.
class AskingMode : public Mode {
public:
    void followUp(Workspace& space) override;
    bool prepareForNewSearch(const Workspace& space) override { return space.openMaze.isInDoubt(); }

    bool allows(Command command) const override;
    bool showsSearch() const override { return false; }
    std::string titleState(const SearchPanes& /*panes*/) const override { return "paused"; }
};

} // namespace turtlemaze
