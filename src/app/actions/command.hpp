#pragma once

#include "app/actions/keys.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace turtlemaze {

enum class Command {
    PlayPause,
    Restart,
    StepOn,
    StepBack,
    First,
    Last,
    LineOn,
    LineBack,
    StepOver,
    StepOut,
    Faster,
    Slower,
    Frontier,
    Rules,
    Searches,
    View,
    Values,
    Tree,
    NextLanguage,
    CopyListing,
    Present,
    Fit,
    Follow,
    SidePanel,
    Theme,
    Larger,
    Smaller,
    FullScreen,
    Lesson,
    Lessons,
    Gallery,
    Open,
    OpenOutput,
    OpenProgram,
    Paste,
    SwapWalls,
    Symbols,
    CopyFlags,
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
    SaveResult,
    Export,
    Menu,
    Help,
    Keys,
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

bool stepsByLines(Command command);

/// Whether `command` steps over or out of a call, which needs a single search and all of its steps.
bool stepsByCalls(Command command);

/// Whether `command` plays, pauses or steps. A mode that steers the play head itself refuses these.
bool movesPlayHead(Command command);

/// Whether `command` switches a mode on or off.
bool switchesMode(Command command);

} // namespace turtlemaze
