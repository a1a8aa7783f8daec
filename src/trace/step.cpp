#include "trace/step.hpp"

namespace turtlemaze {

ScanLine ScanLine::endingOn(Point end, Point turtle) {
    const int diagonals = manhattanDistance(turtle, end) - movesApart(turtle, end);
    return {areInLine(turtle, end) ? turtle : turtle.towards(turtle.directionTo(end), diagonals),
            end};
}

float Step::phaseAt(Point other) const {
    if (!kinds.has(Event::Pop))
        return marking;
    if (!scans.empty()) {
        const auto [begin, end] = phasesOfScan(square.directionTo(other));
        return end + (end - begin) / 8;
    }
    const auto upToIt = std::ranges::find(pushed, other) - pushed.begin() + 1;
    return marking +
           (1 - marking) * static_cast<float>(upToIt) / static_cast<float>(pushed.size() + 1);
}

Step::Phases Step::phasesOfScan(Direction way) const {
    float turns = 0;
    float turnsBefore = 0;
    for (const ScanLine& scan : scans) {
        if (scan.from == square && square.directionTo(scan.to) == way)
            turnsBefore = turns;
        turns += scan.from == square ? 1 : 0;
    }
    const float each = (1 - marking) / std::max(1.F, turns);
    constexpr float shareBeforePush = 0.8F;
    return {marking + each * turnsBefore, marking + each * (turnsBefore + shareBeforePush)};
}

std::string resultOf(const Step& step) {
    if (!step.returned.empty())
        return step.returned;
    return step.kinds.has(Event::ReturnTrue) ? "true" : "false";
}

} // namespace turtlemaze
