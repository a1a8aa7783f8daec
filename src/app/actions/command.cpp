#include "app/actions/command.hpp"

#include <algorithm>

namespace turtlemaze {

std::span<const CommandInfo> allCommands() {
    using enum Command;
    using enum CommandGroup;
    static const std::vector<CommandInfo> commands = {
        {PlayPause, Playing, "Play", "Play or pause", {{' '}}},
        {Restart, Playing, "Restart", "Restart", {{'r'}}},
        {StepOn, Playing, "Step on", "One step on", {{keys::Right}, {keys::PageDown}}},
        {StepBack, Playing, "Step back", "One step back", {{keys::Left}, {keys::PageUp}}},
        {First, Playing, "First", "First step", {{keys::Home}}},
        {Last, Playing, "Last", "Last step", {{keys::End}}},
        {LineOn, Playing, "Line on", "One line on", {{keys::Right, false, true}}},
        {LineBack, Playing, "Line back", "One line back", {{keys::Left, false, true}}},
        {StepOver, Playing, "Step over", "Step over the next call", {{'n'}}},
        {StepOut, Playing, "Step out", "Step out of this call", {{'u'}}},
        {Faster, Playing, "Faster", "Faster", {{'+'}, {'='}}},
        {Slower, Playing, "Slower", "Slower", {{'-'}}},
        {Rules, Playing, "Rules", "The search's small rules", {{'o'}}},
        {Searches, Playing, "More", "More searches", {}},
        {Frontier, Looking, "Frontier", "Show the frontier", {{'f'}}},
        {View, Looking, "View", "Numbers, the tree, real code and the presenter's layout", {}},
        {Values, Looking, "Numbers", "Numbers on the squares", {{'v'}}},
        {Tree, Looking, "Tree", "The search or call tree", {{'y'}}},
        {NextLanguage, Looking, "Language", "Pseudocode, Python, C++", {{'k'}}},
        {CopyListing, Looking, "Copy", "Copy the listing", {{'c', true}}},
        {Present, Looking, "Present", "The presenter's layout", {{keys::F5}}},
        {Fit, Looking, "Fit", "Fit the whole maze", {{'0'}}},
        {Follow, Looking, "Follow", "Follow the turtle", {{'l'}}},
        {SidePanel, Looking, "Side panel", "Show the side panel", {{'b'}}},
        {Theme, Looking, "Next theme", "Light, dark or classic", {{'t'}}},
        {Larger, Looking, "Larger interface", "Larger interface", {{'+', true}, {'=', true}}},
        {Smaller, Looking, "Smaller interface", "Smaller interface", {{'-', true}}},
        {FullScreen, Looking, "Full screen", "Full screen", {{keys::F11}}},
        {Lesson, Mazes, "Back to the lesson", "Go to the lesson", {{'h'}}},
        {Lessons, Mazes, "Lessons", "Choose a lesson", {}},
        {Gallery, Mazes, "Mazes", "Maze gallery", {{'m'}}},
        {Open, Mazes, "Open…", "Open maze files", {{'o', true}}},
        {OpenOutput,
         Mazes,
         "Check a student's output…",
         "Play what a student's program printed beside this search",
         {}},
        {OpenProgram,
         Mazes,
         "Run a student's program…",
         "Let a Python or C++ program move the turtle",
         {}},
        {Paste, Mazes, "Paste a maze", "Paste a maze", {{'v', true}}},
        {SwapWalls,
         Mazes,
         "Swap walls and floor",
         "Read the file with walls and floor the other way round",
         {}},
        {Symbols, Mazes, "Symbols", "Choose what each symbol or colour of the file stands for", {}},
        {CopyFlags, Mazes, "Copy", "Copy these flags", {}},
        {MoveStart, Mazes, "Set start", "Then click the new start", {}},
        {MoveGoal, Mazes, "Set goal", "Then click the new goal", {}},
        {CheckOutput,
         Mazes,
         "Check it",
         "Check it as a student's output for the current search",
         {}},
        {Drive, Mazes, "Drive", "Drive the turtle yourself", {{'d'}}},
        {Compare, Mazes, "Compare", "Compare searches", {{'c'}}},
        {Predict, Mazes, "Predict", "Predict the next square", {{'p'}}},
        {Generate, Making, "Generate", "Generate a maze", {{'g'}}},
        {Edit, Making, "Edit", "Edit the maze", {{'e'}}},
        {Blank, Making, "Blank", "Start from an empty room of this size", {}},
        {Undo, Making, "Undo", "Undo", {{'z', true}}},
        {Redo, Making, "Redo", "Redo", {{'y', true}}},
        {Save, Making, "Save", "Save the maze", {{'s', true}}},
        {SaveAs, Making, "Save as…", "Save the maze under another name", {}},
        {SaveResult, Making, "Save the result", "Save your answers, to hand in", {}},
        {Export, Making, "Export", "Export pictures, tables", {{'x'}}},
        {Menu, Program, "Menu", "More commands", {}},
        {Help, Program, "Help", "Marks and keys", {{keys::F1}, {'?'}}},
        {Keys, Program, "Keys and mouse", "All the keys", {}},
        {Leave, Program, "Leave", "Close, cancel or leave", {{keys::Escape}}},
        {Quit, Program, "Quit", "Quit", {{'q', true}}},
    };
    return commands;
}

const CommandInfo& infoFor(Command command) {
    const std::span commands = allCommands();
    return *std::ranges::find_if(commands,
                                 [&](const CommandInfo& info) { return info.command == command; });
}

const CommandInfo* commandFor(KeyPress press) {
    for (const CommandInfo& info : allCommands())
        if (std::find(info.keys.begin(), info.keys.end(), press) != info.keys.end())
            return &info;
    return nullptr;
}

bool stepsByLines(Command command) {
    return command == Command::LineOn || command == Command::LineBack;
}

bool stepsByCalls(Command command) {
    return command == Command::StepOver || command == Command::StepOut;
}

bool movesPlayHead(Command command) {
    using enum Command;
    return command == PlayPause || command == StepOn || command == StepBack || command == First ||
           command == Last || stepsByCalls(command) || stepsByLines(command);
}

bool switchesMode(Command command) {
    using enum Command;
    return command == Compare || command == Drive || command == Predict || command == Edit;
}

} // namespace turtlemaze
