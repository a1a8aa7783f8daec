//  3 7         The height and the width,
//  *******     then * wall, s start, f finish.
//  *s   f*
//  *******
#include "formats/formats.hpp"
#include "formats/legend.hpp"

#include <fmt/core.h>

namespace turtlemaze {

std::optional<Draft> readCecs(const Text& text, const ReadOptions& options) {
    const std::vector<std::int64_t> size = numbersOn(text.lines().front().symbols);
    const bool hasSize = size.size() == 2;
    if (!hasSize && options.format.empty())
        return std::nullopt;
    if (hasSize)
        checkSize(size[0], size[1]);
    const Sheet sheet(text.lines().subspan(hasSize ? 1 : 0), text.alphabet());
    Draft draft = applyLegend(
        sheet, {{Role::Wall, "*"}, {Role::Floor, " ."}, {Role::Start, "s"}, {Role::Goal, "f"}},
        options);
    if (hasSize && (size[0] != sheet.rows() || size[1] != sheet.cols()))
        draft.notes.push_back(
            fmt::format("The header says {} by {}, but the grid is {} by {}; the grid was used.",
                        size[0], size[1], sheet.rows(), sheet.cols()));
    draft.startSymbol = "s";
    draft.goalSymbol = "f";
    return draft;
}

} // namespace turtlemaze
