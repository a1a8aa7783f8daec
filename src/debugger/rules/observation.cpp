#include "debugger/rules/observation.hpp"

#include "debugger/source/code.hpp"
#include "students/reading/squares.hpp"

#include <algorithm>

namespace turtlemaze {

namespace {

/// The launcher's deeds, a search at a time.
std::vector<std::span<const Deed>> searchesIn(std::span<const Deed> deeds) {
    std::vector<std::span<const Deed>> searches;
    std::size_t depth = 0;
    for (auto deed = deeds.begin(); deed != deeds.end(); ++deed) {
        if (depth == 0 && (deed->kind == Deed::Call || deed->kind == Deed::Loop))
            searches.emplace_back(deed, deed);
        depth += deed->kind == Deed::Call ? 1 : 0;
        depth -= deed->kind == Deed::Return && depth > 0 ? 1 : 0;
        if (!searches.empty())
            searches.back() = {searches.back().data(), searches.back().size() + 1};
    }
    return searches;
}

bool namesRowFirst(const Execution& execution, int line) {
    const Code code(execution);
    const CodeLine* header = code.functionAt(execution.printout.kit().file, line).header;
    for (const std::string& token : header != nullptr ? header->tokens : Tokens())
        if (axisOf(token) != Axis::Neither)
            return lowercase(token).find("row") != std::string::npos;
    return false;
}

/// A program may well hold a square as x and y. Its marks always have the row first.
void putRowFirst(Observation& seen, const Maze& maze, const Execution& execution) {
    const auto isOwn = [](const Deed& deed) {
        return deed.kind == Deed::Call || deed.kind == Deed::Return || deed.kind >= Deed::Push;
    };
    const auto fit = [&](bool isTurned) {
        std::ptrdiff_t score = 0;
        std::optional<Point> last;
        for (const Deed& deed : seen.deeds) {
            const Point square = isTurned && isOwn(deed) ? transposed(deed.square) : deed.square;
            if (deed.kind == Deed::Call || deed.kind == Deed::Push || deed.kind == Deed::Pop) {
                score += !last && square == maze.start() ? std::ssize(seen.deeds) : 0;
                // Whatever else is amiss, a search goes on mostly from open squares.
                score += last && deed.kind != Deed::Pop && !maze.isWall(*last) ? 1 : 0;
                last = deed.kind == Deed::Push && last ? last : square;
            } else if (deed.kind == Deed::Mark) {
                score += last == square ? 2 : 0;
            } else if (deed.kind == Deed::Return) {
                last = maze.start();
            }
        }
        return score;
    };
    if (fit(true) > fit(false) &&
        !(seen.isRecursive && namesRowFirst(execution, seen.lineInSearch)))
        for (Deed& deed : seen.deeds)
            deed.square = isOwn(deed) ? transposed(deed.square) : deed.square;
}

Observation witnessed(std::span<const Deed> deeds, const Trial& trial) {
    Observation seen{{deeds.begin(), deeds.end()},
                     deeds.front().kind == Deed::Call,
                     true,
                     trial.execution->printout.kit().file};
    const auto inside = std::ranges::find_if(deeds.subspan(1), [](const Deed& deed) {
        return !deed.ran.empty() || deed.kind == Deed::Push;
    });
    if (inside != deeds.end())
        seen.lineInSearch = inside->ran.empty() ? inside->line : inside->ran.back();
    putRowFirst(seen, *trial.run.maze, *trial.execution);
    return seen;
}

std::optional<Deed::Kind> deedOf(Event::Kind kind) {
    constexpr std::array<std::pair<Event::Kind, Deed::Kind>, 10> table = {
        {{Event::Call, Deed::Call},
         {Event::FailedCall, Deed::Call},
         {Event::ReturnTrue, Deed::Return},
         {Event::ReturnFalse, Deed::Return},
         {Event::Mark, Deed::Mark},
         {Event::Dead, Deed::Dead},
         {Event::Path, Deed::Path},
         {Event::Unmark, Deed::Unmark},
         {Event::Push, Deed::Push},
         {Event::Pop, Deed::Pop}}};
    const auto* row = std::ranges::find(table, kind, [](const auto& pair) { return pair.first; });
    return row == table.end() ? std::nullopt : std::optional(row->second);
}

Observation fromEvents(const Trace& trace, const std::string& file) {
    Observation seen{.isRecursive = trace.narration.shape.holdsCalls(), .file = file};
    auto remark = trace.remarks.begin();
    int line = 0;
    for (std::size_t index = 0; index < trace.events.size(); ++index) {
        bool hasOwnLine = false;
        for (; remark != trace.remarks.end() && remark->eventsBefore == index; ++remark)
            if (remark->kind == Remark::Line) {
                line = static_cast<int>(
                    std::min<std::int64_t>(parseInteger(remark->text).value_or(0), INT32_MAX));
                hasOwnLine = true;
            }
        const Event event = trace.events[index];
        const std::optional<Deed::Kind> kind = deedOf(event.kind());
        const bool isMark = kind > Deed::Return && kind < Deed::Push;
        if (!kind || (isMark && !hasOwnLine)) // such a mark was only implied
            continue;
        if (kind == (seen.isRecursive ? Deed::Call : Deed::Pop) ||
            (seen.lineInSearch == 0 && kind == Deed::Push))
            seen.lineInSearch = line;
        seen.deeds.push_back({*kind, event.square(), kind > Deed::Return ? line : 0});
        if (event.kind() == Event::FailedCall)
            seen.deeds.push_back({Deed::Return, event.square()});
    }
    return seen;
}

} // namespace

bool Observation::has(Deed::Kind kind) const {
    return std::ranges::count(deeds, kind, &Deed::kind) > 0;
}

// Calls, returns and pops are the same in both. A mark after a return is part of the next return.
std::optional<std::size_t> Observation::stepIn(const Trace& trace, std::size_t index) const {
    const auto isAnchor = [&](const Deed& deed) {
        return isRecursive ? deed.kind <= Deed::Return : deed.kind == Deed::Pop;
    };
    std::ptrdiff_t anchors = 0;
    bool followsReturn = false;
    for (const Deed& deed : std::span(deeds).first(index + 1)) {
        anchors += isAnchor(deed) ? 1 : 0;
        followsReturn = isAnchor(deed) ? deed.kind == Deed::Return : followsReturn;
    }
    anchors += followsReturn && !isAnchor(deeds[index]) ? 1 : 0;
    std::optional<std::size_t> found;
    trace.forEachFrom({}, [&](Event event, std::size_t step) {
        if (const std::optional<Deed::Kind> kind = deedOf(event.kind()); kind && isAnchor({*kind}))
            anchors -= event.kind() == Event::FailedCall ? 2 : 1;
        found = anchors <= 0 ? std::optional(step) : std::nullopt;
        return !found;
    });
    return found;
}

Observation observe(const Trial& trial) {
    const Printout& printout = trial.execution->printout;
    const std::vector<std::span<const Deed>> searches = searchesIn(printout.kit().deeds);
    if (searches.size() == 1)
        return witnessed(searches.front(), trial);
    const Trace& trace = trial.run.trace;
    const bool hasEvents = printout.hasEvents() || !printout.kit().containerUses.empty();
    if (!searches.empty() || !hasEvents || trace.narration.shape.holdsWay() ||
        trace.events.size() > 1'000'000)
        return {};
    return fromEvents(trace, printout.kit().file);
}

} // namespace turtlemaze
