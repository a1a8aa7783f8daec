#include "replay/board.hpp"

namespace turtlemaze {

std::size_t SavedBoard::bytes() const {
    return marks.ownBytes + jumps.ownBytes + state.trail.size() * sizeof(OpenCall) +
           state.frontier.size() * sizeof(WaitingEntry);
}

Board::Board(const Maze& maze, const Trace& trace)
    : BoardState{.frontier = Frontier(trace),
                 .turtle = maze.start(),
                 .cameFrom = maze.start(),
                 .faces = maze.start().neighbour(trace.narration.rules.order.front())},
      marks(blankMarks<Mark>(maze)), m_maze(&maze), m_trace(&trace) {
    if (shape().holdsWay())
        trail.push_back({turtle});
    if (shape().shows(Event::Scan))
        m_jumps = TiledGrid(Grid<std::uint16_t>(maze.rows(), maze.cols()));
    playTo(0);
}

SavedBoard Board::save(const SavedBoard* earlier) const {
    if (earlier == nullptr)
        return {*this, marks.save({}), m_jumps.save({})};
    return {*this, marks.save(earlier->marks), m_jumps.save(earlier->jumps)};
}

void Board::restore(const SavedBoard& saved) {
    BoardState::operator=(saved.state);
    marks.restore(saved.marks);
    m_jumps.restore(saved.jumps);
}

void Board::apply(Event event) {
    const Point square = event.square();
    switch (event.kind()) {
    case Event::Call:
        tryCall(square);
        trail.push_back({square});
        if (!marks[square].has(Mark::Wall | Mark::Explored))
            change(square).setEnteredBy(cameFrom.directionTo(faces));
        return walkTo(square);
    case Event::FailedCall:
        return tryCall(square);
    case Event::Cut:
        tryCall(square);
        return cutOff(square);
    case Event::ReturnTrue:
        walkTo(square);
        return leaveCall();
    case Event::ReturnFalse:
        leaveCall();
        return walkTo(trail.empty() ? square : trail.back().square);
    case Event::Push:
        return push(square, event.channel());
    case Event::Pop:
        return pop(square, event.channel());
    case Event::Mark:
        return explore(square);
    case Event::Dead:
        ++deadEnds;
        return change(square).set(Mark::DeadEnd);
    case Event::Path:
        return layPath(square);
    case Event::Unmark:
        hasUnmarked = true;
        return change(square).clear(Mark::Explored | Mark::DeadEnd | Mark::Path);
    case Event::Move:
        walkTo(square);
        if (shape().holdsWay())
            extendWay(square);
        return;
    case Event::Scan:
        freshScans.push_back(ScanLine::endingOn(square, turtle));
        scanned += movesApart(freshScans.back().from, square);
        return;
    case Event::Round:
        return beginRound();
    }
}

[[gnu::flatten]] void Board::playTo(std::size_t target) {
    position = m_trace->forEachFrom(position, [&](Event event, std::size_t step) {
        if (step > target)
            return false;
        position.step = step;
        apply(event);
        return true;
    });
    frontier.settle();
}

void Board::tryCall(Point square) {
    ++calls;
    deepestCall = std::max(deepestCall, trail.size() + 1);
    if (trail.empty())
        return;
    OpenCall& caller = trail.back();
    cameFrom = caller.square;
    faces = square;
    caller.lastTried = caller.square.directionTo(square);
    caller.tried |= bitOf(caller.lastTried);
}

void Board::cutOff(Point square) {
    Mark& mark = change(square);
    if (!mark.has(Mark::CutOff) && rounds > 0)
        markedInRound.push_back(square);
    stopWaiting(mark);
    mark.set(Mark::CutOff);
}

void Board::beginRound() {
    ++rounds;
    exploredBeforeRound = explored;
    for (const Point square : markedInRound)
        change(square).clear(Mark::Explored | Mark::DeadEnd | Mark::CutOff);
    markedInRound.clear();
}

static bool isOpenCall(Mark mark) {
    return mark.has(Mark::Explored) && !mark.has(Mark::DeadEnd | Mark::Path);
}

/// Whether an open call beside `square` has yet to call on it. Any but the innermost has got as
/// far as the direction in which the next one lies.
bool Board::isStillToTry(Point square) const {
    return std::ranges::any_of(compassOrder, [&](Direction way) {
        const Point caller = square.neighbour(opposite(way));
        if (trail.empty() || !isOpenCall(marks[caller]))
            return false;
        if (caller == trail.back().square)
            return !trail.back().hasTried(way);
        for (const Direction earlier : m_trace->narration.rules.order) {
            const Point next = caller.neighbour(earlier);
            if (earlier == way || (isOpenCall(marks[next]) && marks[next].enteredBy() == earlier &&
                                   next != trail.front().square))
                return earlier != way;
        }
        return false;
    });
}

// Where squares lose their marks, a bare one may have been tried already, or be due again.
void Board::reviewWaitingAround(Point square) {
    const auto review = [&](Point one) {
        if (marks[one].has(Mark::Wall | Mark::Explored | Mark::Path))
            return;
        Mark& mark = change(one);
        stopWaiting(mark);
        if (isStillToTry(one)) {
            mark.set(Mark::Waiting);
            ++waitingSquares;
        }
    };
    review(square);
    for (const Direction direction : compassOrder)
        review(square.neighbour(direction));
}

// What only this call was still to try waits no longer.
void Board::leaveCall() {
    const Point square = trail.back().square;
    trail.pop_back();
    if (marks[square].has(Mark::Wall))
        return;
    const Grid<Mark>& grid = marks.grid();
    if (hasUnmarked)
        return reviewWaitingAround(square);
    if (grid.neighboursThat(square, [](Mark mark) { return mark.has(Mark::Waiting); }) == 0)
        return;
    for (const Direction direction : compassOrder)
        if (const Point next = square.neighbour(direction);
            grid[next].has(Mark::Waiting) && grid.neighboursThat(next, isOpenCall) == 0)
            stopWaiting(change(next));
}

void Board::push(Point square, Channel channel) {
    const Direction direction = turtle.directionTo(square);
    frontier.push(square, direction);
    peakLoad = std::max(peakLoad, frontier.size());
    if (marks[square].has(Mark::Wall | Mark::Explored))
        return;
    Mark& mark = change(square);
    waitingSquares += mark.has(Mark::Waiting) ? 0 : 1;
    mark.push(direction, shape().laterPushWins());
    if (keepsJumps() && mark.enteredBy() == direction && movesApart(turtle, square) > 1 &&
        areInLine(turtle, square)) [[unlikely]] {
        mark.set(Mark::Jumped);
        m_jumps.change(square, position.step) =
            static_cast<std::uint16_t>(movesApart(turtle, square));
    }
    if (channel == Channel::FromGoal) [[unlikely]]
        mark.set(Mark::FromGoal);
    // A push out of turn is where its channel begins.
    if (channel != turn) [[unlikely]] {
        mark.set(Mark::Root);
        resting = resting.value_or(Resting{square, square});
    }
}

void Board::pop(Point square, Channel channel) {
    frontier.pop(square);
    if (!freshScans.empty()) [[unlikely]]
        shadeFreshScans();
    if (std::exchange(turn, channel) != channel) [[unlikely]]
        changeTurtles();
    if (!marks[square].has(Mark::Wall | Mark::Explored))
        walkTo(square);
    // A goal gets no mark, but one that a channel begins on is done with like any other square.
    if (marks[square].has(Mark::Root)) [[unlikely]] {
        stopWaiting(change(square));
        change(square).set(Mark::Explored);
    }
}

void Board::changeTurtles() {
    const Resting rested = resting.value_or(Resting{turtle, cameFrom});
    resting = {turtle, cameFrom};
    faces = turtle = rested.square;
    cameFrom = rested.cameFrom;
}

void Board::shadeFreshScans() {
    for (const auto& [from, to] : freshScans) {
        const Direction back = to.directionTo(from);
        for (Point square = to; square != from; square = square.neighbour(back))
            change(square).set(Mark::Scanned);
    }
    freshScans.clear();
}

void Board::explore(Point square) {
    Mark& mark = change(square);
    if (rounds > 0) [[unlikely]] { // in a round, a square may be entered again
        if (!mark.has(Mark::Explored | Mark::CutOff))
            markedInRound.push_back(square);
        mark.clear(Mark::DeadEnd | Mark::CutOff);
        mark.setEnteredBy(heading());
    }
    stopWaiting(mark);
    mark.set(Mark::Explored);
    ++explored;
    if (trail.empty())
        return;
    peakLoad = std::max(peakLoad, load());
    if (!shape().holdsCalls())
        return;
    // The frontier of a recursion is what its open calls have still to try.
    for (const Direction direction : compassOrder) {
        if (const Point next = square.neighbour(direction); !marks[next].has(
                Mark::Wall | Mark::Explored | Mark::Waiting | Mark::DeadEnd | Mark::CutOff)) {
            change(next).set(Mark::Waiting);
            ++waitingSquares;
        }
    }
}

// The path is laid from the goal back, so each square is the parent of the one before. That is news
// only for the squares that a jump passed over.
void Board::layPath(Point square) {
    foundGoal = foundGoal || m_maze->isGoal(square);
    stopWaiting(change(square));
    change(square).set(Mark::Path);
    if (keepsJumps() && lastOnPath && areNeighbours(square, *lastOnPath))
        change(*lastOnPath).setEnteredBy(square.directionTo(*lastOnPath));
    lastOnPath = square;
}

void Board::extendWay(Point square) {
    if (marks[square].has(Mark::Explored) && !marks[square].has(Mark::DeadEnd)) {
        // Back on its own way, so what lies between was a loop or a blind alley.
        for (; trail.size() > 1 && trail.back().square != square; trail.pop_back())
            change(trail.back().square).set(Mark::DeadEnd);
        return;
    }
    change(square).clear(Mark::DeadEnd);
    // A list of visits jumps about, and a square is then reached from one that came before it.
    Direction entry = heading();
    if (manhattanDistance(cameFrom, square) > 1 &&
        !(m_trace->narration.rules.diagonals && areNeighbours(cameFrom, square)))
        for (const Direction side : compassOrder)
            if (const Point next = square.neighbour(side);
                marks[next].has(Mark::Explored) || next == m_maze->start())
                entry = opposite(side);
    change(square).setEnteredBy(entry);
    trail.push_back({square});
    peakLoad = std::max(peakLoad, trail.size());
}

void Board::walkTo(Point square) {
    if (square == turtle)
        return;
    cameFrom = turtle;
    faces = turtle = square;
}

void Board::stopWaiting(Mark& mark) {
    waitingSquares -= mark.has(Mark::Waiting) ? 1 : 0;
    mark.clear(Mark::Waiting);
}

Point Board::parentOf(Point square) const {
    const Mark mark = marks[square];
    return square.towards(opposite(mark.enteredBy()), mark.has(Mark::Jumped) ? m_jumps[square] : 1);
}

bool Board::isDuplicate(const WaitingEntry& entry) const {
    const Mark mark = marks[entry.square];
    return !mark.has(Mark::Waiting) || mark.enteredBy() != entry.enteredBy;
}

std::vector<Point> Board::nextOut(std::size_t count) const {
    // Deep enough for any maze whose squares are large enough to carry numbers.
    constexpr std::size_t deepestLook = 4096;
    std::vector<Point> squares;
    if (foundGoal || !shape().isForeseeable)
        return squares;
    const auto add = [&](Point square) {
        if (squares.size() < count && std::ranges::find(squares, square) == squares.end())
            squares.push_back(square);
    };
    const std::size_t depth = shape().holdsCalls() ? trail.size() : 0;
    for (std::size_t up = 0; up < std::min(depth, deepestLook) && squares.size() < count; ++up)
        for (const Direction direction : m_trace->narration.rules.order)
            if (const Point next = trail[depth - 1 - up].square.neighbour(direction);
                marks.grid().contains(next) && marks[next].has(Mark::Waiting))
                add(next);
    for (std::size_t look = 16; look <= deepestLook && squares.size() < count; look *= 4)
        for (const WaitingEntry& entry : frontier.entries(0, look))
            if (!isDuplicate(entry))
                add(entry.square);
    return squares;
}

} // namespace turtlemaze
