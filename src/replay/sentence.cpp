#include "replay/sentence.hpp"

namespace turtlemaze {

std::string sentenceFor(const Replay& replay) {
    constexpr std::size_t mostShown = 400;
    std::string said;
    std::string talk;
    for (const Remark& remark : replay.remarks())
        if (std::string& words = remark.kind == Remark::Say ? said : talk;
            remark.isWords() && words.size() < mostShown)
            words += (words.empty() ? "" : " ") + printable(remark.text.substr(0, mostShown));
    return (said.empty() ? replay.narration().sentence(replay.latest()) : said) +
           (talk.empty() || replay.narration().listing.isSource ? "" : " Printed: " + talk);
}

std::string verdictOf(const Trace& trace) {
    if (!trace.solved())
        return std::string(trace.ending());
    // Scripts read this in the title, so the number has no separators.
    return fmt::format("solved in {} move{}", trace.moves(), trace.moves() == 1 ? "" : "s");
}

bool costMatters(const Maze& maze, const Trace& trace) {
    return maze.hasCosts() || trace.narration.rules.diagonals || trace.cheapestCost;
}

std::string compareWithCheapest(const Trace& trace) {
    if (!trace.cheapestCost)
        return "";
    if (trace.cost <= *trace.cheapestCost)
        return "The heuristic can overestimate, but no path is cheaper.";
    return fmt::format("The heuristic overestimates: this path costs {}, and the cheapest {}.",
                       spelled(trace.cost), spelled(*trace.cheapestCost));
}

std::string describeResult(const Recording& recording) {
    const Trace& trace = recording.trace();
    if (trace.cutOff == CutOff::Overflow)
        return fmt::format("The call stack overflows, with {} open.", counted(trace.depth, "call"));
    if (trace.cutOff == CutOff::TooLong)
        return fmt::format("Too long: stopped after {}.", counted(recording.lastStep(), "step"));
    if (!trace.solved())
        return "No path.";
    std::string result = "Solved in " + counted(trace.moves(), "move");
    if (recording.maze().style().thinWalls)
        result += fmt::format(" ({} by cells)", grouped(trace.movesInCells()));
    if (costMatters(recording.maze(), trace))
        result += ", at a cost of " + (trace.narration.rules.diagonals
                                           ? spelled(trace.cost)
                                           : grouped(std::llround(trace.cost)));
    return fmt::format("{}, after exploring {}.", result, counted(trace.expanded, "square"));
}

std::string whyUnsolved(const Maze& maze, const Trace& trace) {
    if (trace.cutOff != CutOff::No)
        return trace.narration.whyCutOff;
    if (maze.goals().empty())
        return "This maze has no goal to find.";
    return trace.narration.withoutPath +
           (trace.nearestMiss
                ? fmt::format(" The nearest to a goal that the start can reach is {}.",
                              toString(*trace.nearestMiss))
                : "");
}

} // namespace turtlemaze
