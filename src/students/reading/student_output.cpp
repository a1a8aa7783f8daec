#include "formats/formats.hpp"
#include "search/running.hpp"
#include "students/reading/loops.hpp"
#include "students/reading/readers.hpp"
#include "students/reading/squares.hpp"
#include "trace/text_form.hpp"

namespace turtlemaze {

void Tries::note(unsigned earlier, Direction direction) {
    m_before[static_cast<int>(direction)] |= earlier & ~bitOf(direction);
}

bool Tries::allow(const Order& order) const {
    unsigned later = 0;
    for (auto way = order.rbegin(); way != order.rend(); later |= bitOf(*way++))
        if ((m_before[static_cast<int>(*way)] & later) != 0)
            return false;
    return true;
}

/// From the calls that each call makes, and the pushes that follow each pop.
static Tries triesIn(const Trace& trace) {
    struct Trying {
        Point from;
        unsigned tried = 0;
    };
    std::vector<Trying> open;
    Tries tries;
    trace.forEachFrom({}, [&](Event event, std::size_t) {
        const Event::Kind kind = event.kind();
        if (EventKinds{Event::Call, Event::FailedCall, Event::Push}.has(kind) && !open.empty() &&
            manhattanDistance(open.back().from, event.square()) == 1) {
            const Direction way = open.back().from.directionTo(event.square());
            tries.note(open.back().tried, way);
            open.back().tried |= bitOf(way);
        }
        if (EventKinds{Event::Pop, Event::ReturnTrue, Event::ReturnFalse}.has(kind) &&
            !open.empty())
            open.pop_back();
        if (kind == Event::Call || kind == Event::Pop)
            open.push_back({event.square()});
        return true;
    });
    return tries;
}

/// The first square that is given up although its call was open when the search came to a goal.
static std::optional<Point> falseDeadEndIn(const Trace& trace, const Maze& maze) {
    std::vector<Point> open;
    std::optional<SquareSet> way;
    std::optional<Point> found;
    trace.forEachFrom({}, [&](Event event, std::size_t) {
        if (event.kind() == Event::Call)
            open.push_back(event.square());
        else if (event.kind() == Event::ReturnTrue || event.kind() == Event::ReturnFalse)
            open.pop_back();
        if (!way && event.kind() == Event::Call && maze.isGoal(event.square()))
            way = setOf(maze, open);
        if (way && event.kind() == Event::Dead && holds(*way, event.square()))
            found = event.square();
        return !found;
    });
    return found;
}

static StudentOutput talkOf(const Trace& trace, const Maze& maze, std::string_view floor) {
    std::string talk;
    for (const Remark& remark : trace.remarks)
        talk += remark.kind == Remark::Talk ? remark.text + '\n' : "";
    Progress unwatched;
    StudentOutput output = readOutput(std::move(talk), maze, floor, unwatched);
    output.method = methodNamedIn(trace);
    output.mishaps = trace.mishaps;
    if (!output.mishaps.empty())
        output.crash.reset(); // they tell of it
    return output;
}

StudentOutput outputOf(const Trace& trace, const Maze& maze, std::string_view floor) {
    if (trace.isRetold)
        return talkOf(trace, maze, floor);
    SquareList visits{.topic = Topic::Visits,
                      .squares = trace.visits(maze),
                      .isFirm = true,
                      .tries = triesIn(trace)};
    SquareList path{.topic = Topic::Path, .isFirm = true, .statement = 1};
    std::vector<Point> arrived;
    SquareSet marked(maze.rows(), maze.cols());
    bool isBack = false; // on a square that has its mark
    bool goesOnAgain = false;
    EventKinds kinds;
    trace.forEachFrom({}, [&](Event event, std::size_t) {
        const Event::Kind kind = event.kind();
        const Point square = event.square();
        const bool isFirstCall = kind == Event::Call && !kinds.has(kind);
        kinds.add(kind);
        if (isFirstCall) // the turtle was put on the start, which is no visit
            std::erase(arrived, square);
        goesOnAgain |= isBack && EventKinds{Event::Push, Event::Call, Event::FailedCall}.has(kind);
        isBack = (kind == Event::Pop || kind == Event::Call) && holds(marked, square);
        if (kind == Event::Path)
            path.squares.push_back(square);
        else if (kind == Event::Mark || kind == Event::Unmark)
            marked[square] = kind == Event::Mark ? 1 : 0;
        else if (arrivals.has(kind) && kind != Event::FailedCall && !maze.isWall(square))
            arrived.push_back(square);
        return true;
    });
    // A search that explores from a square twice may mark nothing new, so only its arrivals show
    // it.
    const bool isExpected = trace.narration.shape.shows(Event::Round);
    if ((goesOnAgain && !isExpected) || (path.squares.empty() && loopInSquares(arrived)))
        visits.squares = std::move(arrived);

    StudentOutput output{.mishaps = trace.mishaps,
                         .hasText = true,
                         .isTrace = true,
                         .neverPops = kinds.has(Event::Push) && !kinds.has(Event::Pop),
                         .falseDeadEnd = falseDeadEndIn(trace, maze),
                         .method = methodNamedIn(trace)};
    // A turtle that only walks along its path shows no search that could be held against it.
    if (trace.narration.shape.holdsWay() && visits.squares == path.squares)
        visits.isFirm = false;
    // A loop may mark the goal as the handout's base case does, and lay no path at all.
    if (!kinds.has(Event::Call) && trace.expanded > 0 && path.squares.size() == 1 &&
        maze.isGoal(path.squares.front()))
        path.squares.clear();
    const bool isOnlyPath = trace.expanded == 0 && !path.squares.empty();
    for (SquareList* list : {&visits, &path}) {
        list->loop = loopInSquares(list->squares);
        if (!list->squares.empty() && !(isOnlyPath && list == &visits))
            output.lists.push_back(std::move(*list));
    }
    return output;
}

static StudentOutput readEvents(const std::string& text, const Maze& maze, std::string_view floor,
                                Progress& progress) {
    if (!mazeInTrace(text).empty()) {
        const auto own = readMaze(text, {.format = Format::Trace}).maze;
        if (own->terrain() != maze.terrain() || own->costs() != maze.costs() ||
            own->start() != maze.start() || own->goals() != maze.goals())
            throw Error("This trace is of another maze. Check it against its own: the trace's name "
                        "serves as the maze too.");
    }
    return outputOf(readTrace(text, maze, progress), maze, floor);
}

StudentOutput readOutput(std::string bytes, const Maze& maze, std::string_view floor,
                         Progress& progress) {
    try {
        bytes = asPlainUtf8(std::move(bytes));
    } catch (const Error&) {
        return {}; // it is not text, which the report says
    }
    if (holdsEvents(bytes))
        return readEvents(bytes, maze, floor, progress);

    StudentOutput output;
    Transcript text(std::move(bytes));
    readCrash(text, output);
    readEndlessLines(text, output);
    const Sections sections(text);
    for (const Search& search : allSearches())
        if (sections.names(search.name))
            output.headings.push_back(search.name);
    readDenials(text, sections, output);
    readFigures(text, output);
    progress.report(0);
    readGrids(text, sections, maze, floor, output);
    progress.report(0);
    readLists(text, sections, maze, output);
    readMoves(text, sections, maze, output);
    return output;
}

} // namespace turtlemaze
