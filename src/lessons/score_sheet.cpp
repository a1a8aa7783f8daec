#include "lessons/score_sheet.hpp"

#include "support/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace turtlemaze {

std::size_t ScoreSheet::answered() const {
    return std::ranges::count_if(rows, [](const Row& row) { return row.chosen.has_value(); });
}

std::size_t ScoreSheet::right() const {
    return std::ranges::count_if(rows, [](const Row& row) { return row.chosen == row.right; });
}

std::string ScoreSheet::text() const {
    std::string text =
        fmt::format("{}\n{} of {} right, and {} not answered.\n\n", printable(heading), right(),
                    rows.size(), rows.size() - answered());
    for (const Row& row : rows)
        text += fmt::format(
            "{}. {}: {}\n", &row - rows.data() + 1, printable(row.question),
            !row.chosen ? "not answered"
            : row.chosen == row.right
                ? "right, " + toString(row.right)
                : fmt::format("wrong, {} and not {}", toString(*row.chosen), toString(row.right)));
    return text;
}

} // namespace turtlemaze
