#include "formats/ends.hpp"

#include "support/error.hpp"

namespace turtlemaze {

Maze settleEnds(Draft& draft, const ReadOptions& options) {
    std::optional<Point> start = options.start;
    if (!start && draft.starts.size() > 1)
        throw Error("{}: This is a second start; the first is at {}. Remove one, or choose with "
                    "--start ROW,COL.",
                    draft.starts[1].place, draft.starts[0].place);
    if (!start && !draft.starts.empty())
        start = draft.starts.front().square;
    if (!start)
        throw Error("It has no start. Mark one square with '{}', or give --start ROW,COL.",
                    draft.startSymbol);

    std::vector<Point> goals = options.goals;
    if (goals.empty())
        goals = std::move(draft.goals);
    if (goals.empty() && draft.missingEnds == MissingEnds::BorderExits) {
        goals = openBorderSquares(draft.terrain);
        std::erase(goals, *start);
        draft.style.unmarkedExits = !goals.empty();
    }
    if (goals.empty())
        draft.notes.push_back(fmt::format(
            "It has no goal{}, so no search can find a path. Mark one with '{}', or give --goal "
            "ROW,COL.",
            draft.missingEnds == MissingEnds::BorderExits ? " and no gap in its border" : "",
            draft.goalSymbol));
    return {std::move(draft.terrain), *start, std::move(goals), draft.style};
}

} // namespace turtlemaze
