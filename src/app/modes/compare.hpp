#pragma once

#include "app/modes/mode.hpp"

namespace turtlemaze {

/// Several searches side by side. The stage holds their panes.
class CompareMode : public ModeHandler {
public:
    explicit CompareMode(Stage& stage) : ModeHandler(stage) { stage.addPane(); }

    Mode mode() const override { return Mode::Compare; }
    bool allows(Command command) const override { return !stepsByCalls(command); }
    bool isOver() const override { return !stage().isComparing(); }
    void leave() override { stage().stopComparing(); }

    bool takeKey(KeyPress press) override {
        if (press.key != keys::Tab)
            return false;
        stage().select((stage().selectedIndex() + 1) % stage().paneCount());
        return true;
    }
};

} // namespace turtlemaze
