#include "replay/moment.hpp"

namespace turtlemaze {

std::optional<Beat> Moment::beat() const {
    if (phase >= 1 && !isByLine) {
        const std::vector<Beat> all = replay.narration().beats(replay.latest());
        const auto change = std::find_if(all.rbegin(), all.rend(), [&](const Beat& beat) {
            return beat.phase >= Step::marking && listing().lineNamed.contains(beat.line);
        });
        if (change != all.rend() && !replay.latest().endsCall())
            return *change;
    }
    for (const Beat& beat : beats())
        if (beat.phase >= phase)
            return beat;
    return std::nullopt;
}

std::size_t Moment::remarksSoFar() const {
    const std::vector<Remark>& all = replay.recording().trace().remarks;
    const auto from = [&](std::size_t event) {
        return std::ranges::lower_bound(all, event, {}, &Remark::eventsBefore);
    };
    auto end = replay.isAtEnd() ? all.end() : from(replay.latest().endEvent);
    const auto isToCome = [&](const Beat& beat) { return beat.phase >= phase; };
    for (auto later = phase < 1 ? std::ranges::count_if(beats(), isToCome) - 1 : 0;
         later > 0 && end > from(replay.latest().firstEvent);)
        later -= (--end)->kind == Remark::Line ? 1 : 0;
    return end - all.begin();
}

std::vector<Variable> Moment::variables(std::size_t depth) const {
    return replay.recording().variables().at({replay.latest().endEvent, remarksSoFar()}, depth);
}

bool Moment::hasJustSet(const Variable& variable) const {
    const std::span<const Remark> since = std::span(replay.recording().trace().remarks)
                                              .first(remarksSoFar())
                                              .subspan(variable.remark);
    return since.front().eventsBefore >= replay.latest().firstEvent &&
           (!isByLine || std::ranges::count(since, Remark::Line, &Remark::kind) == 0);
}

std::optional<int> Moment::runningLine() const {
    const std::optional<Beat> running = beat();
    return running ? std::optional(listing().lineNamed.at(running->line)) : std::nullopt;
}

Mark Moment::markAt(Point square) const {
    const Step& step = replay.latest();
    // A turtle marks a dead end before it leaves; it marks anything else when it arrives.
    if (phase < 1 && (isByLine || !step.returnsFalse()) && replay.maze().contains(step.square)) {
        if (square == step.square && phase < Step::marking)
            return step.markBefore;
        if (areNeighbours(square, step.square) && phase < step.phaseAt(square))
            return step.neighboursBefore[static_cast<int>(step.square.directionTo(square))];
        for (std::size_t i = 0; !step.scans.empty() && i < step.pushed.size(); ++i)
            if (step.pushed[i] == square && phase < step.phaseAt(square))
                return step.pushedMarksBefore[i];
    }
    return replay.board().marks[square];
}

std::vector<Point> Moment::unsettledSquares() const {
    if (phase >= 1)
        return {};
    const Point square = replay.latest().square;
    std::vector<Point> squares = {square};
    for (const Direction direction : allDirections)
        squares.push_back(square.neighbour(direction));
    std::erase_if(squares, [&](Point point) { return !replay.maze().contains(point); });
    return squares;
}

bool Moment::showsPartsOfStep() const {
    constexpr std::size_t mostEntries = 4096; // it takes a walk through all of them
    return phase < 1 && !isBrisk &&
           (!replay.shape().holdsEntries() || replay.board().load() <= mostEntries);
}

std::size_t Moment::load() const {
    const Step& step = replay.latest();
    const std::size_t after = replay.board().load();
    if (replay.shape().holdsCalls()) {
        const bool isInCaller =
            showsPartsOfStep() && step.opensCall() && step.loadBefore > 0 && phase <= Step::arrival;
        return isInCaller ? std::min(step.loadBefore, after) : after + (step.endsCall() ? 1 : 0);
    }
    return showsPartsOfStep() && replay.shape().holdsEntries() ? entries(0, SIZE_MAX).size()
                                                               : after;
}

std::vector<ShownEntry> Moment::entries(std::size_t skip, std::size_t count) const {
    const Board& board = replay.board();
    const Step& step = replay.latest();
    const bool isPartway = showsPartsOfStep() && step.kinds.has(Event::Pop);
    std::vector<ShownEntry> shown;
    if (isPartway && phase <= Step::popping)
        shown.push_back({{.square = step.square, .rank = step.rank}, step.skips()});
    for (const WaitingEntry& entry : board.frontier.entries(
             isPartway ? 0 : skip, isPartway ? board.load() : std::min(count, board.load()))) {
        const bool isToCome =
            isPartway && entry.enteredBy == step.square.directionTo(entry.square) &&
            std::ranges::count(step.pushed, entry.square) > 0 && phase < step.phaseAt(entry.square);
        if (!isToCome)
            shown.push_back({entry, board.isDuplicate(entry)});
    }
    if (isPartway) {
        shown.erase(shown.begin(),
                    shown.begin() + static_cast<std::ptrdiff_t>(std::min(skip, shown.size())));
        shown.resize(std::min(count, shown.size()));
    }
    const std::vector<Point> next = board.nextOut(1);
    const auto first = std::ranges::find(shown, false, &ShownEntry::isDuplicate);
    if (first != shown.end() && !next.empty())
        first->isNext = isPartway ? skip == 0 : first->square == next.front();
    return shown;
}

std::vector<Point> Moment::nextOut(std::size_t count) const {
    if (!showsPartsOfStep() || !replay.shape().holdsEntries() || replay.board().nextOut(1).empty())
        return replay.board().nextOut(count);
    std::vector<Point> squares;
    for (const ShownEntry& entry : entries(0, SIZE_MAX))
        if (!entry.isDuplicate && squares.size() < count &&
            std::ranges::count(squares, entry.square) == 0)
            squares.push_back(entry.square);
    return squares;
}

} // namespace turtlemaze
