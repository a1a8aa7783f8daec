#pragma once

#include "replay/replay.hpp"

namespace turtlemaze {

/// A step as a row of a trace table.
struct StepRow {
    Point square;
    std::string_view action; ///< such as "mark" or "dead end"
    std::string contents;    ///< of the stack or queue afterwards, next out first
};

/// The row for the step that `replay` shows. Only the first `mostEntries` are listed.
StepRow rowFor(const Replay& replay, std::size_t mostEntries = SIZE_MAX);

} // namespace turtlemaze
