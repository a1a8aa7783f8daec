#include "students/run/story.hpp"

#include "trace/event_reader.hpp"

namespace turtlemaze {

/// Visits the story's lines and events in the order in which they came, as far as line `end`.
template <typename VisitLine, typename VisitEvent>
static void walk(const Story& story, std::size_t end, VisitLine visitLine, VisitEvent visitEvent) {
    auto event = story.events.begin();
    const auto catchUp = [&](std::size_t number) {
        for (; event != story.events.end() && event->line <= number; ++event)
            visitEvent(*event);
    };
    for (const PrintedLine& line : story.lines) {
        if (line.number >= end)
            return catchUp(end - 1);
        catchUp(line.number);
        visitLine(line);
    }
    catchUp(end == SIZE_MAX ? end : end - 1);
}

static ToldStory tellUpTo(std::size_t end, const Story& story, const Maze& maze,
                          Progress& progress) {
    TraceHead head;
    head.shape = story.shape;
    walk(
        story, end,
        [&](const PrintedLine& line) {
            if (line.kind == PrintedLine::Event)
                head.note({line.text, line.number});
        },
        [&](const PlacedEvent& event) {
            head.kinds.add(event.kind == Event::ReturnFalse ? Event::ReturnTrue : event.kind);
        });
    EventReader reader(head, maze);
    walk(
        story, end,
        [&](const PrintedLine& line) {
            progress.throwIfCancelled();
            if (story.hidesResults && line.text.starts_with("@return"))
                reader.remark(Remark::Value, Remark::unseen);
            if (line.kind == PrintedLine::Talk)
                reader.remark(Remark::Talk, asTalk(line.text));
            else if (line.kind != PrintedLine::Observed)
                reader.read({line.text, line.number});
        },
        [&](const PlacedEvent& event) {
            if (!event.value.empty())
                reader.remark(Remark::Value, event.value);
            reader.add(event.kind, event.square, event.line);
        });
    return {.trace = reader.finish(), .tellsReturns = head.kinds.has(Event::ReturnTrue)};
}

// What the events imply depends on which kinds there are, so after a fault it is told anew.
ToldStory tell(const Story& story, const Maze& maze, Progress& progress) {
    for (std::optional<TraceFault> last;;) {
        try {
            ToldStory told = tellUpTo(last ? last->line : SIZE_MAX, story, maze, progress);
            if (last)
                told.fault.emplace(*last);
            return told;
        } catch (const TraceFault& fault) {
            if (fault.line >= (last ? last->line : SIZE_MAX))
                throw; // it is among events that stand on no line
            last.emplace(fault);
        }
    }
}

} // namespace turtlemaze
