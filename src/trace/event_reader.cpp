#include "trace/event_reader.hpp"

namespace turtlemaze {

void ShapeFinder::push(Point square) {
    if (m_fitsStack)
        m_stack.push_back(square);
    if (m_fitsQueue)
        m_queue.push_back(square);
}

void ShapeFinder::pop(Point square) {
    m_fitsStack = m_fitsStack && m_stack.back() == square;
    m_fitsQueue = m_fitsQueue && m_queue.front() == square;
    if (m_fitsStack)
        m_stack.pop_back();
    if (m_fitsQueue)
        m_queue.pop_front();
}

FrontierShape ShapeFinder::shape() const {
    return m_fitsQueue ? queueShape : m_fitsStack ? stackShape : bagShape;
}

EventReader::EventReader(const TraceHead& head, const Maze& maze)
    : m_head(head), m_maze(maze), m_marks(blankMarks<Mark>(maze)),
      m_isRanked(head.shape ? head.shape->isRanked : head.hasRanks) {
    if (has(Event::Push))
        m_waiting = Grid<std::uint32_t>(maze.rows(), maze.cols());
}

void EventReader::read(TraceLine line) {
    const std::optional<std::string_view> keyword = line.takeKeyword();
    if (!keyword)
        return remark(Remark::Talk, line.rest());
    if (const std::optional<Event::Kind> kind = kindNamed(*keyword))
        return kind == Event::ReturnTrue ? readReturn(line) : readEvent(*kind, line);
    if (keyword == "local")
        return readLocal(line);
    if (keyword == "line" && parseInteger(trimmed(line.rest())).value_or(0) < 1)
        line.failToRead("a line's number");
    if (keyword == "line" || keyword == "say")
        remark(keyword == "line" ? Remark::Line : Remark::Say, trimmed(line.rest()));
}

void EventReader::add(Event::Kind kind, Point square, std::size_t lineNumber) {
    const TraceLine line({}, lineNumber);
    if (kind == Event::ReturnTrue || kind == Event::ReturnFalse)
        return addReturn(kind, line);
    addChecked(kind, squareAt(square.row(), square.col(), kind, line), 0, line);
}

void EventReader::remark(Remark::Kind kind, std::string_view text) {
    m_isAfterCall = m_isAfterCall && kind != Remark::Line;
    m_trace.remarks.push_back({m_trace.events.size(), kind, std::string(text),
                               static_cast<std::uint32_t>(m_calls.size())});
}

Trace EventReader::finish() {
    const FrontierShape found = m_isRanked         ? rankedShape
                                : has(Event::Push) ? m_shapeFinder.shape()
                                : has(Event::Call) ? callStackShape
                                                   : wayShape;
    FrontierShape shape = m_head.shape.value_or(found);
    if (has(Event::Scan))
        shape.extras.add(Event::Scan);
    m_trace.narration = Narration(shape, m_head.rules);
    m_trace.narration.name = m_head.search;
    m_trace.cutOff = m_head.cutOff;
    m_trace.mishaps = m_head.mishaps;
    m_trace.isRetold = m_head.isRetold;
    if (std::ranges::any_of(m_trace.path, [&](Point square) { return m_maze.isWall(square); }))
        m_trace.path.clear();
    m_trace.finish(m_maze);
    return std::move(m_trace);
}

void EventReader::readReturn(TraceLine& line) {
    const std::string result = lowercase(line.takeWord());
    if (!isOneOf(result, {"true", "false", "1", "0"}))
        line.failToRead("true or false, and perhaps the value");
    if (const std::string_view value = trimmed(line.rest()); !value.empty())
        remark(Remark::Value, printable(value));
    addReturn(isOneOf(result, {"true", "1"}) ? Event::ReturnTrue : Event::ReturnFalse, line);
}

void EventReader::readLocal(TraceLine& line) {
    const std::string_view name = line.takeWord();
    if (trimmed(line.rest()).empty())
        line.failToRead("a name and a value");
    remark(Remark::Local, printable(fmt::format("{} {}", name, trimmed(line.rest()))));
    if (m_isAfterCall) // so it is an argument, and there from the first
        attachRemarksToLastEvent();
}

void EventReader::attachRemarksToLastEvent() {
    std::vector<Remark>& remarks = m_trace.remarks;
    const auto since =
        std::ranges::lower_bound(remarks, m_trace.events.size(), {}, &Remark::eventsBefore);
    const auto words = std::stable_partition(since, remarks.end(), std::not_fn(&Remark::isWords));
    for (Remark& remark : std::span(since, words))
        --remark.eventsBefore;
}

void EventReader::readEvent(Event::Kind kind, TraceLine& line) {
    const std::string_view usage =
        kind == Event::Push ? "a row, a column and perhaps a rank" : "a row and a column";
    const std::optional<std::int64_t> row = parseInteger(line.takeWord());
    const std::optional<std::int64_t> col = parseInteger(line.takeWord());
    if (!row || !col)
        line.failToRead(usage);
    const Point square = squareAt(*row, *col, kind, line);
    const std::string_view rankWord = kind == Event::Push ? line.takeWord() : "";
    const std::optional<double> rank = rankWord.empty() ? 0 : parseReal(rankWord);
    if (!rank)
        line.failToRead(usage);
    line.expectEnd(usage);
    addChecked(kind, square, *rank, line);
}

Point EventReader::squareAt(std::int64_t row, std::int64_t col, Event::Kind kind,
                            const TraceLine& line) const {
    const int rim = EventKinds{Event::Call, Event::Push, Event::Pop}.has(kind) ? 1 : 0;
    const auto within = [](std::int64_t index) {
        return static_cast<int>(std::clamp<std::int64_t>(index, -maxSide, maxSide + 1));
    };
    const Point square = Point::at(within(row), within(col));
    if (row < -rim || row >= m_maze.rows() + rim || col < -rim || col >= m_maze.cols() + rim)
        throw TraceFault(
            fmt::format("({}, {}) is outside the maze, which has rows 0 to {} and columns 0 to {}. "
                        "Is the trace of this maze, with the row first?",
                        row, col, m_maze.rows() - 1, m_maze.cols() - 1),
            line.number(), square);
    return square;
}

void EventReader::addReturn(Event::Kind kind, const TraceLine& line) {
    if (m_calls.empty())
        line.fail("This returns, but no call is open. Print a @call for each @return.");
    const std::size_t events = m_trace.events.size();
    record(kind, m_calls.back());
    if (m_trace.events.size() == events) // the call and its return have become one event
        attachRemarksToLastEvent();
    m_calls.pop_back();
    m_isAfterCall = false;
}

void EventReader::addChecked(Event::Kind kind, Point square, double rank, const TraceLine& line) {
    if ((kind == Event::Call || kind == Event::Cut) && m_calls.empty() && m_head.shape &&
        m_head.shape->shows(Event::Round))
        record(Event::Round, Event::nowhere);
    if (kind == Event::Push) {
        if (m_isRanked)
            m_trace.ranks.append(rank);
        ++m_waiting[square];
        m_shapeFinder.push(square);
    } else if (kind == Event::Pop && has(Event::Push)) {
        if (m_waiting[square]-- == 0)
            line.fail("{} is popped, but is not waiting. Print a @push for each entry, the "
                      "start's too.",
                      toString(square));
        m_shapeFinder.pop(square);
    } else if (kind == Event::Call) {
        m_calls.push_back(square);
        m_trace.depth = std::max(m_trace.depth, m_calls.size());
    }
    addWithWhatItImplies(kind, square);
    m_isAfterCall = kind == Event::Call;
}

void EventReader::addWithWhatItImplies(Event::Kind kind, Point square) {
    const bool isNew = !m_marks[square].has(Mark::Wall | Mark::Explored);
    if (kind == Event::Pop && !has(Event::Push))
        kind = Event::Move; // with no entries to show, only the turtle's way is left
    if (kind == Event::Mark && !m_head.kinds.hasAny(arrivals) && !m_head.shape)
        record(Event::Move, square);
    if (kind == Event::Cut)
        record(Event::Call, square);
    record(kind, square);
    if (kind == Event::Call && !isNew && !has(Event::ReturnTrue))
        record(Event::ReturnFalse, square);
    const Event::Kind visit = has(Event::Pop) && has(Event::Push) ? Event::Pop
                              : has(Event::Call)                  ? Event::Call
                                                                  : Event::Move;
    if (kind == visit && isNew && !has(Event::Mark) && !m_maze.isGoal(square) &&
        m_head.rules.breadcrumbs != Breadcrumbs::Never)
        record(Event::Mark, square);
}

Channel EventReader::channelOf(Event::Kind kind, Point square) {
    if (!m_head.shape || m_head.shape->channels == 1 || (kind != Event::Push && kind != Event::Pop))
        return Channel::FromStart;
    Mark& mark = m_marks[square];
    if (kind == Event::Pop)
        return m_nextChannel = mark.has(Mark::FromGoal) ? Channel::FromGoal : Channel::FromStart;
    if (m_nextChannel == Channel::FromGoal)
        mark.set(Mark::FromGoal);
    return m_trace.steps == 0 ? std::exchange(m_nextChannel, Channel::FromGoal) : m_nextChannel;
}

void EventReader::record(Event::Kind kind, Point square) {
    if (kind == Event::Mark)
        m_marks[square].set(Mark::Explored);
    if (kind == Event::Unmark)
        m_marks[square].clear(Mark::Explored);
    if (kind != Event::Move || m_maze.contains(square))
        m_trace.add(kind, square, channelOf(kind, square));
}

Trace readTrace(std::string_view text, const Maze& maze, Progress& progress) {
    const TraceHead head(text);
    EventReader reader(head, maze);
    forEachLine(text, [&](TraceLine line) {
        progress.report(static_cast<double>(line.number()) / static_cast<double>(head.lastLine));
        reader.read(line);
    });
    head.expectWhole();
    return reader.finish();
}

} // namespace turtlemaze
