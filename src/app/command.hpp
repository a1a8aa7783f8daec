#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// A key, by its character in lower case or by one of the codes in `keys`.
struct KeyPress {
    char32_t key = 0;
    bool ctrl = false;
    bool operator==(const KeyPress&) const = default;
};

namespace keys {
// Unicode's private use area, so that they can never be typed as text.
enum : char32_t {
    Left = 0xE000,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Escape,
    Tab,
    F1,
    F11
};
} // namespace keys

enum class Command {
    PlayPause,
    Restart,
    StepOn,
    StepBack,
    First,
    Last,
    StepOver,
    StepOut,
    Faster,
    Slower,
    Frontier,
    Rules,
    Fit,
    Follow,
    SidePanel,
    Theme,
    Larger,
    Smaller,
    FullScreen,
    Gallery,
    Open,
    Paste,
    SwapWalls,
    MoveStart,
    MoveGoal,
    CheckOutput,
    Drive,
    Compare,
    Predict,
    Generate,
    Edit,
    Blank,
    Undo,
    Redo,
    Save,
    SaveAs,
    Export,
    Menu,
    Help,
    Leave,
    Quit,
};

enum class CommandGroup { Playing, Looking, Mazes, Making, Program };

/// One row of the table that feeds the hotkeys, the buttons and the help.
struct CommandInfo {
    Command command;
    CommandGroup group;
    std::string_view label; ///< on a button
    std::string_view help;  ///< in a tooltip and in the help
    std::vector<KeyPress> keys;
};

std::span<const CommandInfo> allCommands();
const CommandInfo& infoFor(Command command);

/// Null if `press` is no hotkey.
const CommandInfo* commandFor(KeyPress press);

/// As the help writes it: "Ctrl+O", "Space".
std::string nameOf(KeyPress press);

} // namespace turtlemaze
