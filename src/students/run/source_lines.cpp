#include "students/run/source_lines.hpp"

#include "loading/file_names.hpp"
#include "trace/text_lines.hpp"

#include <algorithm>
#include <memory>

namespace turtlemaze {

std::vector<std::string> linesOfSource(std::string_view source) {
    std::vector<std::string> lines;
    forEachLine(source, [&](const TraceLine& line) {
        lines.resize(line.number());
        lines.back() = asTalk(line.rest()).substr(line.rest().starts_with('@') ? 1 : 0);
    });
    return lines;
}

static int numberOf(const Remark& line) {
    return static_cast<int>(std::min<std::int64_t>(parseInteger(line.text).value_or(0), INT32_MAX));
}

std::optional<int> lineOfStep(const Trace& trace, std::size_t step) {
    const std::size_t end =
        trace.forEachFrom({}, [&](Event, std::size_t of) { return of <= step; }).played;
    std::optional<int> line;
    for (const Remark& remark : trace.remarks)
        if (remark.kind == Remark::Line && remark.eventsBefore < end)
            line = numberOf(remark);
    return line;
}

static void showListing(Trace& trace, const std::string& file, std::string_view source) {
    struct Lit {
        std::size_t eventsBefore;
        int line;
    };
    const auto lits = std::make_shared<std::vector<Lit>>();
    for (const Remark& remark : trace.remarks)
        if (remark.kind == Remark::Line)
            lits->push_back({remark.eventsBefore, numberOf(remark)});
    Listing& listing = trace.narration.listing;
    listing = {printable(fileNameOf(file)), linesOfSource(source), {}, true};
    for (int index = 0; index < std::ssize(listing.lines); ++index)
        listing.lineNamed[std::to_string(index + 1)] = index;
    trace.narration.beats = [lits](const Step& step) {
        constexpr std::ptrdiff_t mostBeats = 200;
        const auto from = [&](std::size_t event) {
            return std::ranges::lower_bound(*lits, event, {}, &Lit::eventsBefore);
        };
        const auto end = step.isLast ? lits->end() : from(step.endEvent);
        // A step with no line of its own keeps the last one lit.
        const std::ptrdiff_t count =
            std::min(std::clamp<std::ptrdiff_t>(end - from(step.firstEvent), 1, mostBeats),
                     end - lits->begin());
        std::vector<Beat> beats;
        for (auto lit = end - count; lit != end; ++lit)
            beats.push_back({std::to_string(lit->line),
                             fmt::format("line {}, on {}", lit->line, toString(step.square))});
        return beats;
    };
}

void showSource(Trace& trace, const Execution& execution, bool hasOwnEvents) {
    const Fault& fault = execution.fault;
    const std::string& fileOfEvents = execution.printout.kit().file;
    const std::string& file = hasOwnEvents && !fileOfEvents.empty() ? fileOfEvents
                              : fault.line > 0                      ? fault.file
                                                                    : execution.program.file;
    const std::string_view source = execution.textOf(file);
    // One file can go by two paths, so their texts are compared.
    if (fault.line > 0 && !source.empty() && source == execution.textOf(fault.file))
        trace.remarks.push_back({trace.events.size(), Remark::Line, std::to_string(fault.line)});
    showListing(trace, file, source);
}

} // namespace turtlemaze
