#include "replay/replay.hpp"

namespace turtlemaze {

Replay::Replay(SharedRecording recording)
    : m_recording(std::move(recording)), m_board(maze(), m_recording->trace()) {
    playAndDescribe(0);
}

void Replay::seek(std::size_t step) {
    step = std::min(step, m_recording->lastStep());
    if (step == this->step())
        return;

    // Stop one short, to see how things stood before the last step.
    const std::size_t before = step == 0 ? 0 : step - 1;
    const SavedBoard* saved = m_recording->checkpoints().boardBefore(before);
    const bool goesBack = before < this->step();
    const std::size_t cheaperThanCopying = maze().terrain().area() / 100;
    if (saved != nullptr &&
        (goesBack || saved->state.position.step > this->step() + cheaperThanCopying))
        m_board.restore(*saved);
    else if (goesBack)
        m_board = Board(maze(), m_recording->trace());
    m_board.playTo(before);
    playAndDescribe(step);
}

void Replay::adopt(SharedRecording recording) {
    if (recording->sharedTrace() == m_recording->sharedTrace())
        m_recording = std::move(recording);
}

std::span<const Remark> Replay::remarks() const {
    const std::vector<Remark>& all = m_recording->trace().remarks;
    const auto after = [&](std::size_t events) {
        return std::ranges::upper_bound(all, events, {}, &Remark::eventsBefore);
    };
    return {step() == 0 ? all.begin() : after(m_latest.firstEvent), after(m_board.position.played)};
}

std::optional<Visit> Replay::nextVisit() const {
    const Trace& trace = m_recording->trace();
    std::optional<Visit> next;
    trace.forEachFrom(m_board.position, [&](Event event, std::size_t step) {
        if (event.kind() == Event::Mark)
            next = {event.square(), step};
        else if (event.kind() == Event::Path && trace.solved() && !m_board.foundGoal &&
                 !m_board.marks[trace.path.back()].has(Mark::Root))
            next = {trace.path.back(), step};
        return !next;
    });
    return next;
}

std::size_t Replay::stepAfterCalls(int levels) const {
    std::int64_t deeper = 0;
    std::size_t reached = step();
    m_recording->trace().forEachFrom(m_board.position, [&](Event event, std::size_t step) {
        const bool returns =
            event.kind() == Event::ReturnTrue || event.kind() == Event::ReturnFalse;
        deeper += event.kind() == Event::Call ? 1 : returns ? -1 : 0;
        reached = step;
        return deeper > -levels ||
               !(returns || event.kind() == Event::FailedCall || event.kind() == Event::Cut);
    });
    return reached;
}

void Replay::playAndDescribe(std::size_t step) {
    m_latest = {.maze = &maze(),
                .number = step,
                .isLast = step == m_recording->lastStep(),
                .firstEvent = step == 0 ? 0 : m_board.position.played,
                .square = maze().start()};
    if (step > 0)
        describeEvents();
    describeBoardBefore();
    m_board.playTo(step);
    describeBoardAfter();
}

void Replay::describeEvents() {
    const Trace& trace = m_recording->trace();
    const Event first = trace.events[m_latest.firstEvent];
    // A round has no square of its own, and a call follows it.
    m_latest.square =
        (first.kind() == Event::Round ? trace.events[m_latest.firstEvent + 1] : first).square();
    m_latest.isFromGoal = first.channel() == Channel::FromGoal;
    if (first.kind() == Event::Pop) {
        m_latest.rank = m_board.frontier.rankOf(first.square());
        m_latest.changesSides = first.channel() != m_board.turn;
    }
    trace.forEachFrom(m_board.position, [&](Event event, std::size_t step) {
        if (step > m_latest.number)
            return false;
        m_latest.kinds.add(event.kind());
        if (event.kind() == Event::Scan)
            m_latest.scans.push_back(ScanLine::endingOn(event.square(), m_latest.square));
        if (event.kind() == Event::Push) {
            m_latest.pushed.push_back(event.square());
            m_latest.pushedMarksBefore.push_back(m_board.marks[event.square()]);
        }
        return true;
    });
}

void Replay::describeBoardBefore() {
    const Point square = m_latest.square;
    m_latest.loadBefore = m_board.load();
    m_latest.turtleBefore = m_board.turtle;
    m_latest.headingBefore = m_board.heading();
    m_latest.markBefore = m_board.marks[square];
    m_latest.hadFoundGoal = m_latest.number > 0 && m_board.foundGoal;
    if (m_latest.changesSides && m_board.resting) {
        m_latest.turtleBefore = m_board.resting->square;
        m_latest.headingBefore =
            directionTowards(m_board.resting->cameFrom, m_board.resting->square);
    }
    if (maze().contains(square))
        for (const Direction direction : allDirections)
            m_latest.neighboursBefore[static_cast<int>(direction)] =
                m_board.marks[square.neighbour(direction)];
}

void Replay::describeBoardAfter() {
    if (shape().isRanked)
        describeRanks();
    m_latest.endEvent = m_board.position.played;
    m_latest.heading = m_board.heading();
    m_latest.round = std::max<std::size_t>(1, m_board.rounds) - 1;
    m_latest.hasFoundGoal = m_board.foundGoal;
    if (!m_board.trail.empty())
        m_latest.openCall = m_board.trail.back();
    if (!m_latest.endsCall())
        return;
    const std::vector<Remark>& remarks = m_recording->trace().remarks;
    const std::size_t before = m_latest.endEvent - 1;
    for (auto remark = std::ranges::lower_bound(remarks, before, {}, &Remark::eventsBefore);
         remark != remarks.end() && remark->eventsBefore == before; ++remark)
        if (remark->kind == Remark::Value)
            m_latest.returned = remark->text;
}

void Replay::describeRanks() {
    const Frontier& frontier = m_board.frontier;
    const std::size_t firstPush = frontier.rankedPushes() - m_latest.pushed.size();
    for (std::size_t i = 0; i < m_latest.pushed.size(); ++i) {
        const Point there = m_latest.pushed[i];
        const double rank = m_recording->trace().ranks[firstPush + i];
        m_latest.pushedRanks.push_back(rank);
        // Finding the old rank takes a walk through the frontier, and a square has few ways.
        if (i < allDirections.size() && m_latest.pushedMarksBefore[i].has(Mark::Waiting))
            if (const std::optional<double> old = frontier.nextRankAbove(there, rank))
                m_latest.cheaperWays.push_back({there, *old, rank});
    }
}

} // namespace turtlemaze
