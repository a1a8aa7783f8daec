#include "replay/board_state.hpp"

#include <algorithm>
#include <bit>

namespace turtlemaze {

namespace {

/// Applies single steps to a state.
class StepPlayer {
public:
    StepPlayer(BoardState& state, const Maze& maze, const Method& method, const Trace& trace)
        : m_state(state), m_maze(maze), m_search(*method.search), m_order(method.rules.order),
          m_trace(trace) {}

    void playRecursion(Step step) {
        switch (step.kind()) {
        case Step::DropBreadcrumb:
            enterCall();
            explore(m_state.turtle);
            m_state.trail.push_back(m_state.turtle);
            m_state.tried = 0;
            for (const Direction direction : compassOrder) {
                const Point next = m_state.turtle.neighbour(direction);
                if (!m_state.marks[next].has(Mark::Wall | Mark::Explored))
                    startWaiting(change(next));
            }
            m_state.peakWaitingSquares =
                std::max(m_state.peakWaitingSquares, m_state.waitingSquares);
            break;
        case Step::CallGoal:
            enterCall();
            stopWaiting(change(m_state.turtle));
            change(m_state.turtle).set(Mark::Path);
            m_state.foundGoal = true;
            break;
        case Step::ReturnDeadEnd:
            leaveCall(Mark::DeadEnd);
            ++m_state.deadEnds;
            if (!m_state.trail.empty())
                walkTo(m_state.trail.back());
            break;
        case Step::ReturnPath:
            walkTo(m_state.trail.back());
            leaveCall(Mark::Path);
            for (const Direction direction : compassOrder)
                stopWaitingIfOrphaned(m_state.turtle.neighbour(direction));
            break;
        default:
            m_state.heading = m_order[m_state.tried++];
        }
    }

    void playPop(Step step) {
        const WaitingEntry entry = m_state.waiting.pop();
        if (step.kind() == Step::PopMarked)
            return;
        if (entry.square != m_state.turtle)
            walkTo(entry.square);
        if (step.kind() == Step::PopGoal) {
            layPath();
            return;
        }
        explore(entry.square);
        for (const Direction direction : m_order) {
            if (!step.includes(direction))
                continue;
            const Point next = entry.square.neighbour(direction);
            Mark& mark = change(next);
            if (m_search.structure != Structure::Queue || !mark.has(Mark::Waiting))
                mark.setEnteredBy(direction);
            startWaiting(mark);
            m_state.waiting.push(next, direction,
                                 m_search.ranking.usesG ? entry.g + m_maze.costOf(next) : 0);
        }
    }

    void playMove(Step step) {
        m_state.heading = static_cast<Direction>(std::countr_zero(step.directions()));
        const Point here = m_state.turtle = m_state.turtle.neighbour(m_state.heading);
        if (m_state.marks[here].has(Mark::Explored) && !m_state.marks[here].has(Mark::DeadEnd)) {
            // Back on its own way, so what lies between was a loop or a blind alley.
            for (; m_state.trail.back() != here; m_state.trail.pop_back())
                change(m_state.trail.back()).set(Mark::DeadEnd);
            return;
        }
        change(here).clear(Mark::DeadEnd);
        change(here).setEnteredBy(m_state.heading);
        m_state.trail.push_back(here);
        if (step.explores())
            explore(here);
        if (step.findsGoal())
            layPath();
    }

private:
    Mark& change(Point square) { return m_state.marks.change(square, m_state.step); }

    void startWaiting(Mark& mark) {
        m_state.waitingSquares += mark.has(Mark::Waiting) ? 0 : 1;
        mark.set(Mark::Waiting);
    }

    void stopWaiting(Mark& mark) {
        m_state.waitingSquares -= mark.has(Mark::Waiting) ? 1 : 0;
        mark.clear(Mark::Waiting);
    }

    void explore(Point square) {
        Mark& mark = change(square);
        stopWaiting(mark);
        mark.set(Mark::Explored);
        ++m_state.explored;
    }

    void walkTo(Point square) {
        m_state.heading = directionTowards(m_state.turtle, square);
        m_state.turtle = square;
    }

    void enterCall() {
        if (m_state.trail.empty())
            return; // the first call is on the start, where the turtle stands
        m_state.heading = m_order[m_state.tried++];
        m_state.turtle = m_state.trail.back().neighbour(m_state.heading);
        change(m_state.turtle).setEnteredBy(m_state.heading);
    }

    void leaveCall(Mark::Flag result) {
        Mark& mark = change(m_state.trail.back());
        mark.set(result);
        m_state.trail.pop_back();
        m_state.tried =
            static_cast<int>(std::find(m_order.begin(), m_order.end(), mark.enteredBy()) -
                             m_order.begin()) +
            1;
    }

    void stopWaitingIfOrphaned(Point square) {
        const auto isOpenCall = [&](Direction direction) {
            const Mark mark = m_state.marks[square.neighbour(direction)];
            return mark.has(Mark::Explored) && !mark.has(Mark::DeadEnd | Mark::Path);
        };
        if (m_state.marks[square].has(Mark::Waiting) &&
            std::none_of(compassOrder.begin(), compassOrder.end(), isOpenCall))
            stopWaiting(change(square));
    }

    void layPath() {
        for (const Point square : m_trace.path)
            change(square).set(Mark::Path);
        stopWaiting(change(m_state.turtle));
        m_state.foundGoal = true;
    }

    BoardState& m_state;
    const Maze& m_maze;
    const Search& m_search;
    const Order m_order;
    const Trace& m_trace;
};

} // namespace

BoardState::BoardState(const Maze& maze, const Method& method)
    : marks(maze), waiting(maze, method), turtle(maze.start()),
      heading(method.rules.order.front()) {
    if (method.search->hasFrontier()) {
        waiting.push(turtle, marks[turtle].enteredBy(), 0);
        marks.change(turtle, 0).set(Mark::Waiting);
        waitingSquares = 1;
    } else if (!method.search->isRecursive()) {
        // The wall follower marks a square on arrival, and it has already arrived at the start.
        trail.push_back(turtle);
        foundGoal = maze.isGoal(turtle);
        marks.change(turtle, 0).set(foundGoal ? Mark::Path : Mark::Explored);
        explored = foundGoal ? 0 : 1;
    }
    peakLoad = load();
}

void BoardState::advance(const Maze& maze, const Method& method, const Trace& trace,
                         std::size_t target) {
    StepPlayer player(*this, maze, method, trace);
    const auto playAll = [&](auto play) {
        while (step < target) {
            play(trace.steps[step++]);
            peakLoad = std::max(peakLoad, load());
        }
    };
    if (method.search->isRecursive())
        playAll([&](Step next) { player.playRecursion(next); });
    else if (method.search->hasFrontier())
        playAll([&](Step next) { player.playPop(next); });
    else
        playAll([&](Step next) { player.playMove(next); });
}

} // namespace turtlemaze
