#include "draw/panels/comparison.hpp"

#include "draw/maze/rulers.hpp"
#include "draw/panels/containers.hpp"
#include "replay/sentence.hpp"

namespace turtlemaze {

namespace {

constexpr float paneGap = 12;
constexpr Vec paneMargins = {24, 48};   // with its header
constexpr Vec containerRoom = {74, 62}; // of one that stands beside the maze, or lies under it

constexpr float leastWidthOfTable = 300;

/// One way to arrange the panes, and how large it makes a square.
struct Arrangement {
    Arrangement(Rect area, std::span<const Compared> searches, const Maze& maze, std::size_t across,
                bool wantsContainers)
        : columns(across), rows((searches.size() + across - 1) / across),
          hasFreeCell(rows * across > searches.size() &&
                      area.width >= leastWidthOfTable * static_cast<float>(across)),
          tableHeight((area.height > 500 ? 24.F : 18.F) * static_cast<float>(searches.size() + 1) +
                      12) {
        area.takeBottom(hasFreeCell ? 0 : tableHeight + paneGap);
        cell = {std::floor((area.width + paneGap) / static_cast<float>(columns) - paneGap),
                std::floor((area.height + paneGap) / static_cast<float>(rows) - paneGap)};
        hasRulers = cell.x > 344 && cell.y > 290;
        hasContainers = wantsContainers && cell.x > 340 && cell.y > 200;
        const Vec room = cell - paneMargins - (hasRulers ? rulerRoom(maze) : Vec());
        side = HUGE_VALF;
        for (const Compared& search : searches) {
            const Vec left = room - roomForContainer(search);
            side = std::min({side, left.x / static_cast<float>(maze.cols()),
                             left.y / static_cast<float>(maze.rows())});
        }
    }

    Vec roomForContainer(const Compared& search) const {
        return !hasContainers                      ? Vec()
               : standsUpright(search.words.shape) ? Vec{containerRoom.x, 0}
                                                   : Vec{0, containerRoom.y};
    }

    std::size_t columns;
    std::size_t rows;
    bool hasFreeCell; ///< which the table then takes
    float tableHeight;
    Vec cell;
    bool hasRulers;
    bool hasContainers;
    float side;
};

std::string outcomeOf(const Recording& recording) {
    const Trace& trace = recording.trace();
    if (!trace.solved())
        return recording.gaveUp() && trace.cutOff == CutOff::No ? "gave up"
                                                                : std::string(trace.ending());
    return costMatters(recording.maze(), trace)
               ? "solved at a cost of " + spelled(static_cast<double>(trace.cost))
               : "solved in " + counted(trace.moves(), "move");
}

} // namespace

ComparisonLayout::ComparisonLayout(Rect area, std::span<const Compared> searches, const Maze& maze,
                                   bool wantsContainers) {
    const auto arrange = [&](std::size_t columns, bool withContainers) {
        return Arrangement(area, searches, maze, columns, withContainers);
    };
    const std::size_t stacked = (searches.size() + 1) / 2;
    const std::size_t columns = arrange(stacked, false).side > arrange(searches.size(), false).side
                                    ? stacked
                                    : searches.size();
    // A container may cost the mazes a little of their size, but not much.
    const Arrangement plan =
        arrange(columns, wantsContainers &&
                             arrange(columns, true).side > 0.78F * arrange(columns, false).side);
    hasRulers = plan.hasRulers;

    const Vec rulers = hasRulers ? rulerRoom(maze) : Vec();
    const Vec squares = Vec{static_cast<float>(maze.cols()), static_cast<float>(maze.rows())} *
                        std::min(plan.side, 160.F);
    // Cards are no taller than what is on them.
    float height = 0;
    for (const Compared& search : searches)
        height = std::max(height, std::ceil(std::max(squares.y, 120.F) + rulers.y + paneMargins.y +
                                            plan.roomForContainer(search).y));
    height = std::min(height, plan.cell.y);
    const float whole = (height + paneGap) * static_cast<float>(plan.rows) +
                        (plan.hasFreeCell ? -paneGap : plan.tableHeight);
    area.takeTop(std::floor((area.height - whole) / 2));

    Rect row;
    for (std::size_t index = 0; index < searches.size(); ++index) {
        if (index % columns == 0)
            row = area.takeTop(height, paneGap);
        Pane& pane = panes.emplace_back(Pane{row.takeLeft(plan.cell.x, paneGap)});
        Rect inside = pane.card.inset(12, 9);
        pane.header = inside.takeTop(26, 4);
        const Vec aside = plan.roomForContainer(searches[index]);
        if (plan.hasContainers)
            pane.container =
                aside.x > 0 ? inside.takeRight(aside.x - 8, 8) : inside.takeBottom(aside.y - 6, 6);
        inside.takeLeft(rulers.x);
        inside.takeTop(rulers.y);
        pane.maze =
            Rect::around(inside.centre(), std::max(1.F, squares.x), std::max(1.F, squares.y));
    }
    table =
        plan.hasFreeCell ? row.takeTop(plan.tableHeight * 1.3F) : area.takeTop(plan.tableHeight);
}

void drawPaneHeader(Scene& scene, Rect row, const Compared& search, const Palette& palette) {
    const auto& [words, moment] = search;
    row.takeLeft(scene.text(row, words.shortLabel,
                            {row.width > 230 ? 18.F : 14.F, palette.text, Font::Bold}),
                 10);
    row.y += 1;
    const auto addIfRoom = [&](const std::string& text, const TextStyle& style, Align align) {
        if (textWidth(text, style) > row.width)
            return;
        const float width = scene.text(row, text, style, align);
        (align == Align::Right ? row.takeRight(width, 10) : row.takeLeft(width, 10));
    };
    if (moment && moment->replay.isAtEnd())
        addIfRoom(
            outcomeOf(moment->replay.recording()),
            {13, moment->replay.board().foundGoal ? palette.accent : palette.error, Font::Bold},
            Align::Right);
    else if (moment)
        addIfRoom(grouped(moment->replay.board().explored) + " explored", {13, palette.muted},
                  Align::Right);
    if (!words.unusualRules.empty() || row.width > 240)
        addIfRoom(words.unusualRules.empty() ? words.motto : words.unusualRules,
                  {13, palette.muted}, Align::Left);
}

} // namespace turtlemaze
