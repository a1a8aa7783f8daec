#pragma once

#include "students/run/printout.hpp"
#include "trace/text_form.hpp"

#include <optional>
#include <vector>

namespace turtlemaze {

/// One search by a program: lines that it printed, and events to be put in among them.
struct Story {
    std::vector<PrintedLine> lines;
    std::vector<PlacedEvent> events;
    std::optional<FrontierShape> shape; ///< if its container was seen
    bool hidesResults = false;          ///< its returns only guess at true or false
};

/// A story as far as its events are possible.
struct ToldStory {
    Trace trace;
    std::optional<TraceFault> fault; ///< of the event at which it breaks off
    bool tellsReturns = false;
};

ToldStory tell(const Story& story, const Maze& maze, Progress& progress);

} // namespace turtlemaze
