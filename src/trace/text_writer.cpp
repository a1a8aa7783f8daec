#include "trace/text_form.hpp"

#include <fmt/compile.h>

namespace turtlemaze {

static std::string_view wordFor(const FrontierShape& shape) {
    return std::ranges::find_if(shapeWords,
                                [&](const ShapeWord& word) {
                                    return word.shape.holds == shape.holds &&
                                           word.shape.isRanked == shape.isRanked &&
                                           word.shape.shows(Event::Round) ==
                                               shape.shows(Event::Round) &&
                                           word.shape.channels == shape.channels &&
                                           word.shape.isForeseeable == shape.isForeseeable &&
                                           (shape.isRanked || !shape.isForeseeable ||
                                            word.shape.newestFirst == shape.newestFirst);
                                })
        ->name;
}

/// The oldest that can hold it, so that as many releases as possible can open it.
static int versionFor(const Trace& trace, const Maze& maze) {
    const auto isNoScan = [](Event event, std::size_t) { return event.kind() != Event::Scan; };
    if (trace.forEachFrom({}, isNoScan).played < trace.events.size())
        return 3;
    return trace.mishaps.empty() && !trace.isRetold && maze.highestCost() <= maxDigitCost ? 1 : 2;
}

static std::string headOf(int version, const Narration& narration, std::string_view maze) {
    const Rules& rules = narration.rules;
    std::string head = fmt::format(
        "@turtlemaze {}\n@search {}\n@rule order {}\n@rule mark {}\n@rule ties {}\n@frontier {}\n",
        version, narration.name.empty() ? "unknown" : narration.name, lettersOf(rules.order),
        nameOf(rules.marking), nameOf(rules.ties), wordFor(narration.shape));
    if (rules.breadcrumbs != Breadcrumbs::Keep)
        head += fmt::format("@rule breadcrumbs {}\n", nameOf(rules.breadcrumbs));
    if (rules.diagonals)
        head += "@rule diagonals on\n";
    if (rules.heuristic)
        head += fmt::format("@rule heuristic {}\n", nameOf(*rules.heuristic));
    if (rules.weight != 1)
        head += fmt::format("@rule weight {}\n", rules.weight);
    for (; !maze.empty(); maze.remove_prefix(maze.find('\n') + 1))
        head.append("@maze ").append(maze.substr(0, maze.find('\n') + 1));
    return head;
}

std::string writeTrace(const Trace& trace, const Maze& maze, std::string_view mazeText,
                       std::size_t mostBytes, Progress& progress) {
    constexpr std::array remarkOpenings = {"@line ", "@say ", ""};
    std::string text = headOf(versionFor(trace, maze), trace.narration, mazeText);
    text += trace.isRetold ? "@retold\n" : "";
    auto remark = trace.remarks.begin();
    std::size_t pushes = 0;
    for (std::size_t i = 0; text.size() <= mostBytes; ++i) {
        for (; remark != trace.remarks.end() && remark->eventsBefore == i; ++remark)
            text.append(remarkOpenings[remark->kind]).append(remark->text).push_back('\n');
        if (i == trace.events.size())
            break;
        progress.report(static_cast<double>(i) / static_cast<double>(trace.events.size()));

        const Event::Kind kind = trace.events[i].kind();
        const Point square = trace.events[i].square();
        if (kind == Event::Round)
            continue;
        if (kind == Event::ReturnTrue || kind == Event::ReturnFalse)
            text += kind == Event::ReturnTrue ? "@return true" : "@return false";
        else
            text += fmt::format(FMT_COMPILE("@{} {} {}"),
                                eventWords[kind == Event::FailedCall ? Event::Call : kind],
                                square.row(), square.col());
        if (kind == Event::Push && trace.narration.shape.isRanked)
            text += fmt::format(" {}", trace.ranks[pushes++]);
        text += kind == Event::FailedCall ? "\n@return false\n" : "\n";
    }
    for (const Mishap& mishap : trace.mishaps)
        text += fmt::format("@ending {} {} {}\n", mishapNames[mishap.kind],
                            mishap.isInSearch ? "inside" : "outside", printable(mishap.words));
    text += trace.cutOff == CutOff::No ? "@end\n" : fmt::format("@end {}\n", trace.ending());
    if (text.size() > mostBytes)
        throw Error("That trace would be over {} MiB, which is too large to open again. Use a "
                    "smaller maze.",
                    mostBytes >> 20U);
    return text;
}

} // namespace turtlemaze
