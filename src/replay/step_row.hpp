#pragma once

#include "replay/board.hpp"

#include <string>

namespace turtlemaze {

/// A step as a row of a trace table.
struct StepRow {
    Point square;
    std::string_view action; ///< such as "mark" or "dead end"
    std::string contents;    ///< of the stack or queue afterwards, next out first
};

/// The actions that the steps of `search` can have.
std::vector<std::string> actionsOf(const Search& search);

/// The row for the step that `board` shows. Only the first `mostEntries` are listed.
StepRow rowFor(const Board& board, std::size_t mostEntries = SIZE_MAX);

} // namespace turtlemaze
