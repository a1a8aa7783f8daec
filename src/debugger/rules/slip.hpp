#pragma once

#include "debugger/rules/observation.hpp"
#include "debugger/source/code.hpp"

namespace turtlemaze {

/// The first thing that a search was seen to do against the handout.
struct Slip {
    Mistake mistake;
    /// Two short sentences: what it did, and what the handout expects there. They give no code.
    std::string words;
    const CodeLine* line = nullptr; ///< to change, if that is known
    /// It is wrong even where the squares come in a right order.
    bool isFirm = false;
    std::size_t deed = 0;
    Point square = {0, 0};
};

/// What the rules look at.
struct Case {
    const Observation& seen;
    const Maze& maze;
    const Method& method;
    const Code& code;
    Function search;
    bool wasCutShort; ///< the program crashed, or was stopped
};

// Both allow for the styles that correct programs have.
std::optional<Slip> slipOfRecursion(const Case& given);
std::optional<Slip> slipOfLoop(const Case& given);

} // namespace turtlemaze
