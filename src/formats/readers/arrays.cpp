#include "formats/readers/arrays.hpp"

#include <cmath>

namespace turtlemaze {

using Array = Arrays::Array;

/// Those of `arrays` that are mazes in their own right, as the `largest` is taken to be.
static std::vector<const Array*> mazesAmong(const std::vector<Array>& arrays,
                                            const Array& largest) {
    const std::vector<TextLine> model = linesOf(largest.rows);
    std::vector<const Array*> mazes;
    for (const Array& array : arrays) {
        const std::vector<TextLine> lines = linesOf(array.rows);
        if (std::min(array.rows.size(), array.cols()) >= 3 && array.isEven() &&
            array.isOfStrings == largest.isOfStrings && isAnotherMaze(lines, model) &&
            (mazes.empty() || !isEchoOf(linesOf(mazes.back()->rows), lines)))
            mazes.push_back(&array);
    }
    return mazes;
}

static std::string placeOf(const Array& array) {
    const int line = array.rows.front().line;
    return fmt::format("an array of {} by {}{}", array.rows.size(), array.cols(),
                       line > 0 ? fmt::format(", from line {}", line) : "");
}

bool Array::isEven() const {
    return std::ranges::all_of(rows, [&](auto& row) { return row.cells.size() == cols(); });
}

void Arrays::add(Array array) {
    if (!array.rows.empty() && !(array.isOfStrings && (array.rows.size() < 2 || !array.isEven())))
        found.push_back(std::move(array));
}

void Arrays::enter(const TextLayout& around, Contest& contest,
                   const std::optional<Header>& header) const {
    constexpr std::size_t mostRivals = 6;
    constexpr double forTwiceTheArea = 3; // the maze is the largest, unless that is plainly none
    std::vector<const Array*> rivals;
    for (const Array& array : found)
        rivals.push_back(&array);
    std::ranges::stable_sort(rivals, std::greater(), &Array::area);
    rivals.resize(std::min(rivals.size(), mostRivals));
    std::vector<std::string> notes;
    if (const auto mazes = rivals.size() > 1 ? mazesAmong(found, *rivals.front()) : rivals;
        mazes.size() > 1 && contest.mazesInFile() == 1) {
        std::vector<std::string> places;
        for (const Array* maze : mazes)
            places.push_back(placeOf(*maze));
        rivals = {mazes[contest.pickAmong(std::move(places))]};
    } else if (rivals.size() > 1 && std::min(rivals[1]->rows.size(), rivals[1]->cols()) >= 3) {
        notes.emplace_back("Of its arrays, the largest that is like a maze was read.");
    }
    contest.isForced = false;
    for (const Array* array : rivals) {
        const TextLayout layout(around, linesOf(array->rows, array->isOfStrings), header);
        const double forArea = forTwiceTheArea * std::log2(array->area() / rivals.front()->area());
        if (!array->isOfStrings)
            guessRoles({layout.rows(), alphabet}, layout, contest, merit::separated + forArea,
                       notes);
        else if (!isWordy(layout.rows().front(), around.alphabet()))
            for (const auto read : {readThinWalls, readPacman, readTurtle, readGrid})
                if (!contest.isSettled())
                    read(layout, contest);
    }
}

} // namespace turtlemaze
