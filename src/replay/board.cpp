#include "replay/board.hpp"

#include <algorithm>
#include <bit>

namespace turtlemaze {

Board::Board(std::shared_ptr<const Recording> recording)
    : m_recording(std::move(recording)), m_state(m_recording->checkpointBefore(0)) {}

void Board::seek(std::size_t step) {
    step = std::min(step, m_recording->lastStep());
    if (step == m_state.step)
        return;
    // Stop one short, to see how things stood before the last step.
    const std::size_t before = step == 0 ? 0 : step - 1;
    const BoardState& checkpoint = m_recording->checkpointBefore(before);
    const std::size_t cheaperThanCopying = maze().terrain().area() / 100;
    if (before < m_state.step || checkpoint.step > m_state.step + cheaperThanCopying)
        m_state = checkpoint;
    advanceTo(before);
    m_change = step == 0 ? std::nullopt : std::optional(nextChange());
    advanceTo(step);
}

void Board::advanceTo(std::size_t step) {
    m_state.advance(maze(), m_recording->method(), m_recording->trace(), step);
}

Change Board::nextChange() const {
    Change change{.step = m_recording->trace().steps[m_state.step],
                  .square = m_state.turtle,
                  .turtleBefore = m_state.turtle,
                  .headingBefore = m_state.heading};
    const Step::Kind kind = change.step.kind();
    if (search().hasFrontier()) {
        change.popped = m_state.waiting.entries(0, 1).front();
        change.square = change.popped.square;
    } else if (!search().isRecursive()) {
        change.square = m_state.turtle.neighbour(
            static_cast<Direction>(std::countr_zero(change.step.directions())));
    } else if (kind == Step::ReturnDeadEnd || kind == Step::ReturnPath) {
        change.square = m_state.trail.back();
    } else if (!m_state.trail.empty()) {
        change.square = m_state.trail.back().neighbour(rules().order[m_state.tried]);
    }
    change.markBefore = m_state.marks[change.square];
    if (maze().contains(change.square))
        for (const Direction direction : compassOrder)
            change.neighboursBefore[static_cast<int>(direction)] =
                m_state.marks[change.square.neighbour(direction)];
    return change;
}

bool Board::isDuplicate(const WaitingEntry& entry) const {
    const Mark mark = m_state.marks[entry.square];
    return !mark.has(Mark::Waiting) || mark.enteredBy() != entry.enteredBy;
}

std::vector<Point> Board::nextOut(std::size_t count) const {
    // Deep enough for any maze whose squares are large enough to carry numbers.
    constexpr std::size_t deepestLook = 4096;
    std::vector<Point> squares;
    if (m_state.foundGoal)
        return squares;
    const auto add = [&](Point square) {
        if (squares.size() < count &&
            std::find(squares.begin(), squares.end(), square) == squares.end())
            squares.push_back(square);
    };
    if (search().isRecursive()) {
        const std::size_t depth = m_state.trail.size();
        for (std::size_t up = 0; up < std::min(depth, deepestLook) && squares.size() < count; ++up)
            for (const Direction direction : rules().order)
                if (const Point next = m_state.trail[depth - 1 - up].neighbour(direction);
                    m_state.marks[next].has(Mark::Waiting))
                    add(next);
    }
    for (std::size_t look = 16; look <= deepestLook && squares.size() < count; look *= 4)
        for (const WaitingEntry& entry : m_state.waiting.entries(0, look))
            if (!isDuplicate(entry))
                add(entry.square);
    return squares;
}

int Board::triedAt(std::size_t level) const {
    if (level + 1 == m_state.trail.size())
        return m_state.tried;
    const Order& order = rules().order;
    const Direction running = m_state.marks[m_state.trail[level + 1]].enteredBy();
    return static_cast<int>(std::find(order.begin(), order.end(), running) - order.begin()) + 1;
}

} // namespace turtlemaze
