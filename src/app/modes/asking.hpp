#pragma once

#include "app/modes/mode.hpp"

namespace turtlemaze {

/// Takes the place of watching while the open file is in doubt: it shows the likeliest reading, and
/// no search of it.
class AskingMode : public Mode {
public:
    using Mode::Mode;

    bool allows(Command command) const override;
    bool collect(std::chrono::milliseconds patience) override;
    bool prepareForNewSearch() override { return context().openMaze.isInDoubt(); }

    std::string titleState() const override { return "paused"; }
    bool showsSearch() const override { return false; }
    bool describesSquares() const override { return false; }
    void click(std::size_t /*pane*/, Point /*square*/) override {}
    Caption caption(const Palette& palette) const override;
};

} // namespace turtlemaze
