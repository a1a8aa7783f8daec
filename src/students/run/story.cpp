#include "students/run/story.hpp"

#include "trace/text_lines.hpp"

namespace turtlemaze {

ToldStory tell(const Story& story, const Maze& maze, Progress& progress) {
    std::string text = !story.shape                ? ""
                       : story.shape == stackShape ? "@frontier stack\n"
                                                   : "@frontier queue\n";
    auto event = story.events.begin();
    const auto addUpTo = [&](std::size_t number) {
        for (; event != story.events.end() && event->line <= number; ++event)
            text += fmt::format("@{} {} {}\n", eventWords[event->kind], event->square.row(),
                                event->square.col());
    };
    std::size_t lastNumber = 0;
    for (const PrintedLine& line : story.lines) {
        addUpTo(line.number);
        while (++lastNumber < line.number)
            text += '\n';
        text.append(line.kind == PrintedLine::Talk ? asTalk(line.text) : line.text) += '\n';
    }
    addUpTo(SIZE_MAX);
    for (ToldStory told;;) {
        try {
            told.trace = readTrace(text, maze, progress);
            told.tellsReturns = text.find("\n@return") != std::string::npos;
            return told;
        } catch (const TraceFault& fault) {
            told.fault.emplace(fault);
            std::size_t length = 0;
            forEachLine(text, [&](const TraceLine& line) {
                length = line.number() == fault.line ? line.rest().data() - text.data() : length;
            });
            text.resize(length);
        }
    }
}

} // namespace turtlemaze
