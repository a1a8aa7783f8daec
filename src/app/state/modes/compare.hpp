#pragma once

#include "app/state/modes/mode.hpp"

namespace turtlemaze {

/// Several searches side by side.
class CompareMode : public Mode {
public:
    explicit CompareMode(Workspace& space) { space.panes.addPane(); }

    bool takeKey(KeyPress press, Workspace& space) override;
    bool take(const Action& action, Workspace& space) override;
    bool isOver(const Workspace& space) const override { return !space.panes.isComparing(); }
    void leave(Workspace& space) override { space.panes.stopComparing(); }
    bool allows(Command command) const override;
};

} // namespace turtlemaze
