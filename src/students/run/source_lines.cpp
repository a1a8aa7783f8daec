#include "students/run/source_lines.hpp"

#include "loading/file_names.hpp"
#include "students/run/notebook.hpp"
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

Listing listingOf(const std::string& file, const Execution& execution) {
    return {printable(fileNameOf(file)), linesOfSource(execution.textOf(file)), {}, true};
}

std::string describeLine(int line, const std::string& file, const Execution& execution) {
    const Listing listing = listingOf(file, execution);
    for (int top = std::min<int>(line, static_cast<int>(listing.lines.size()));
         isNameOfNotebook(file) && top > 0; --top)
        if (const std::string& text = listing.lines[top - 1]; text.starts_with(cellOpening))
            return fmt::format("line {} of cell {} of {}", line - top,
                               text.substr(cellOpening.size()), listing.heading);
    return fmt::format("line {} of {}", line, listing.heading);
}

static void showListing(Trace& trace, Listing source) {
    struct Lit {
        std::size_t eventsBefore;
        int line;
    };
    const auto lits = std::make_shared<std::vector<Lit>>();
    for (const Remark& remark : trace.remarks)
        if (remark.kind == Remark::Line)
            lits->push_back({remark.eventsBefore, numberOf(remark)});
    Listing& listing = trace.narration.listing;
    listing = std::move(source);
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

void narrateRun(Trace& trace, const Execution& execution, const Method& method, bool hasOwnEvents) {
    Narration& words = trace.narration;
    words.name = method.search->name;
    words.rules = method.followed();
    words.label = words.shortLabel = execution.program.name;
    words.callName = execution.printout.kit().routine;
    words.withoutPath = "The program came to no goal.";
    const Fault& fault = execution.fault;
    const std::string& fileOfEvents = execution.printout.kit().file;
    const std::string& file = hasOwnEvents && !fileOfEvents.empty() ? fileOfEvents
                              : fault.line > 0                      ? fault.file
                                                                    : execution.program.file;
    const std::string_view source = execution.textOf(file);
    // One file can go by two paths, so their texts are compared.
    if (fault.line > 0 && !source.empty() && source == execution.textOf(fault.file))
        trace.remarks.push_back({trace.events.size(), Remark::Line, std::to_string(fault.line)});
    showListing(trace, listingOf(file, execution));
}

} // namespace turtlemaze
