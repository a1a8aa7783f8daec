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
    const auto isValue = [](const Remark& remark) {
        return remark.kind == Remark::Local || remark.kind == Remark::Value;
    };
    if (trace.forEachFrom({}, isNoScan).played < trace.events.size() ||
        std::ranges::any_of(trace.remarks, isValue) ||
        std::ranges::count(trace.mishaps, Mishap::Slipped, &Mishap::kind) > 0)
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

namespace {

/// Writes events one after another, each with its remarks.
class EventWriter {
public:
    EventWriter(const Trace& trace, std::string& text)
        : m_trace(trace), m_text(text), m_remark(trace.remarks.begin()) {}

    /// One past the last event, it writes the remarks that are left.
    void write(std::size_t index) {
        if (index == m_trace.events.size())
            return writeRemarks(index, SIZE_MAX);
        const Event::Kind kind = m_trace.events[index].kind();
        const Point square = m_trace.events[index].square();
        const bool calls = kind == Event::Call || kind == Event::FailedCall;
        writeRemarks(index, calls ? m_depth : SIZE_MAX);
        if (kind != Event::Round && kind != Event::ReturnTrue && kind != Event::ReturnFalse) {
            m_text += fmt::format(FMT_COMPILE("@{} {} {}"), eventWords[calls ? Event::Call : kind],
                                  square.row(), square.col());
            if (kind == Event::Push && m_trace.narration.shape.isRanked)
                m_text += fmt::format(" {}", m_trace.ranks[m_pushes++]);
            m_text += '\n';
        }
        m_depth += calls ? 1 : 0;
        writeRemarks(index, SIZE_MAX); // those from within the call
        if (EventKinds{Event::FailedCall, Event::ReturnTrue, Event::ReturnFalse}.has(kind)) {
            m_text += kind == Event::ReturnTrue ? "@return true" : "@return false";
            m_text += std::exchange(m_value, {}) + '\n';
            --m_depth;
        }
    }

private:
    void writeRemarks(std::size_t index, std::size_t deepest) {
        constexpr std::array openings = {"@line ", "@say ", "", "@local "};
        for (; m_remark != m_trace.remarks.end() && m_remark->eventsBefore == index &&
               (m_remark->depth <= deepest || m_remark->isWords());
             ++m_remark) {
            if (m_remark->kind == Remark::Value)
                m_value = ' ' + m_remark->text;
            else
                m_text.append(openings[m_remark->kind]).append(m_remark->text).push_back('\n');
        }
    }

    const Trace& m_trace;
    std::string& m_text;
    std::vector<Remark>::const_iterator m_remark;
    std::string m_value; ///< of the return to come
    std::size_t m_depth = 0;
    std::size_t m_pushes = 0;
};

} // namespace

std::string writeTrace(const Trace& trace, const Maze& maze, std::string_view mazeText,
                       std::size_t mostBytes, Progress& progress) {
    std::string text = headOf(versionFor(trace, maze), trace.narration, mazeText);
    text += trace.isRetold ? "@retold\n" : "";
    EventWriter writer(trace, text);
    for (std::size_t i = 0; i <= trace.events.size() && text.size() <= mostBytes; ++i) {
        progress.report(static_cast<double>(i) / static_cast<double>(trace.events.size() + 1));
        writer.write(i);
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
