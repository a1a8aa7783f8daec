#include "look/code_panel.hpp"
#include "look/map_key.hpp"
#include "look/marks.hpp"
#include "look/structure_panel.hpp"
#include "support/words.hpp"
#include "ui/panels.hpp"
#include "ui/widgets/button.hpp"

#include <fmt/core.h>

namespace turtlemaze {

namespace {

constexpr float paneGap = 12;

Vec paneSize(Rect area, std::size_t count, std::size_t columns) {
    const std::size_t rows = (count + columns - 1) / columns;
    return {std::floor((area.width + paneGap) / static_cast<float>(columns) - paneGap),
            std::floor((area.height + paneGap) / static_cast<float>(rows) - paneGap)};
}

/// The number of columns that shows the maze largest.
std::size_t bestColumns(Rect area, std::size_t count, const Maze& maze) {
    const auto sideWith = [&](std::size_t columns) {
        const Vec size = paneSize(area, count, columns);
        return std::min((size.x - 24) / static_cast<float>(maze.cols()),
                        (size.y - 48) / static_cast<float>(maze.rows()));
    };
    const std::size_t stacked = (count + 1) / 2;
    return sideWith(stacked) > sideWith(count) ? stacked : count;
}

bool gaveUp(const Recording& recording) {
    return !recording.trace().solved() && recording.search().structure == Structure::None;
}

std::string outcomeOf(const Recording& recording) {
    if (recording.trace().solved())
        return "solved in " + counted(recording.trace().moves(), "move");
    return gaveUp(recording) ? "gave up" : "no path";
}

void drawPaneHeader(Frame& frame, Rect row, std::size_t index) {
    const Stage& stage = frame.app.stage();
    const Pane& pane = stage.pane(index);
    const Palette& palette = frame.palette;
    const bool isRoomy = row.width > 540;
    takeButton(frame, row,
               {.action = action::RemovePane{index},
                .tooltip = "Remove this search",
                .icon = Icon::Close,
                .style = ButtonStyle::Flat});
    row.takeLeft(frame.scene.text(row, pane.method.search->shortLabel,
                                  {row.width > 260 ? 18.F : 14.F, palette.text, Font::Bold}),
                 10);
    row.y += 1;
    const auto addIfRoom = [&](const std::string& words, const TextStyle& style, Align align) {
        if (textWidth(words, style) > row.width)
            return false;
        const float width = frame.scene.text(row, words, style, align);
        (align == Align::Right ? row.takeRight(width, 10) : row.takeLeft(width, 10));
        return true;
    };
    if (pane.board && pane.board->isAtEnd())
        addIfRoom(outcomeOf(pane.board->recording()),
                  {13, pane.board->state().foundGoal ? palette.accent : palette.error, Font::Bold},
                  Align::Right);
    else if (pane.board)
        addIfRoom(grouped(pane.board->state().explored) + " explored", {13, palette.muted},
                  Align::Right);

    bool rulesDiffer = false;
    for (std::size_t other = 0; other < stage.paneCount(); ++other)
        rulesDiffer = rulesDiffer || stage.pane(other).method.rules != pane.method.rules;
    if (rulesDiffer)
        addIfRoom(describeRules(pane.method), {13, palette.muted}, Align::Left);
    else if (isRoomy)
        addIfRoom(std::string(pane.method.search->motto), {13, palette.muted}, Align::Left);
}

/// Returns whether its maze is large enough for marks with shapes.
bool drawPane(Frame& frame, Rect rect, std::size_t index, bool hasStrip) {
    const Stage& stage = frame.app.stage();
    drawCard(frame.scene, rect, frame.palette);
    if (index == stage.selectedIndex())
        frame.scene.outline(rect, frame.palette.accent, 10, 2);
    frame.onClick(rect, action::SelectPane{index});
    Rect inside = rect.inset(12, 8);
    Rect header = inside.takeTop(26, 4);
    header.width += 6;
    drawPaneHeader(frame, header, index);
    inside.takeBottom(2);
    const Rect strip = hasStrip ? inside.takeBottom(52, 6) : Rect{};

    const MazeView view = mazeViewOf(frame, index, inside);
    std::optional<Point> pointed = drawBoard(frame, index, view);
    if (hasStrip && view.moment) {
        for (const EntryPlace& place :
             drawStructureStrip(frame.scene, strip, view.moment->board, frame.palette)) {
            if (frame.isPointingAt(place.rect))
                pointed = place.square;
            if (pointed == place.square)
                frame.scene.outline(place.rect, frame.palette.litEdge, 6, 2);
        }
    }
    if (pointed && !view.maze.isWall(*pointed) &&
        view.viewport.frame().contains(view.viewport.centreOf(*pointed)))
        MarkPainter(frame.scene, frame.palette, view.viewport)
            .ring(*pointed, frame.palette.litEdge);
    return view.isDetailed();
}

/// Explored, moves, cost and peak frontier. The wall follower has no frontier.
std::array<std::optional<std::size_t>, 4> figuresOf(const Recording& recording) {
    const Trace& trace = recording.trace();
    const auto onlyIf = [](bool exists, std::size_t figure) {
        return exists ? std::optional(figure) : std::nullopt;
    };
    return {trace.expanded(), onlyIf(trace.solved(), trace.moves()),
            onlyIf(trace.solved(), trace.cost),
            onlyIf(recording.search().structure != Structure::None, recording.peakFrontier())};
}

void drawResults(Frame& frame, Rect& area) {
    const Stage& stage = frame.app.stage();
    const Palette& palette = frame.palette;
    const float rowHeight = area.height > 500 ? 24 : 18;
    const float size = area.height > 500 ? 14 : 13;
    Rect table = area.takeBottom(rowHeight * static_cast<float>(stage.paneCount() + 1) + 12, 8);
    drawCard(frame.scene, table, palette);
    table = table.inset(16, 6);
    const float columnWidth = std::min(170.F, table.width * 0.14F);

    Rect header = table.takeTop(rowHeight);
    frame.scene.text(header.takeLeft(header.width - 4 * columnWidth),
                     "search (the lowest figure is in bold)", {13, palette.muted});
    for (const std::string_view name : {"explored", "moves", "cost", "peak frontier"})
        frame.scene.text(header.takeLeft(columnWidth), name, {13, palette.muted}, Align::Right);
    for (std::size_t pane = 0; pane < stage.paneCount(); ++pane) {
        Rect row = table.takeTop(rowHeight);
        frame.scene.box({row.x, row.y, row.width, 1}, palette.border);
        const Method& method = stage.pane(pane).method;
        const Recording& recording = stage.pane(pane).board->recording();
        frame.scene.text(row.takeLeft(row.width - 4 * columnWidth),
                         gaveUp(recording)
                             ? "Wall follower: the goal may still be reachable"
                             : fmt::format("{}, {}", method.search->label, describeRules(method)),
                         {size, palette.text});
        const auto figures = figuresOf(recording);
        for (std::size_t column = 0; column < figures.size(); ++column) {
            // Only searches that found a path compete.
            bool isLowest = recording.trace().solved() && figures[column];
            for (std::size_t other = 0; other < stage.paneCount(); ++other) {
                const Recording& rival = stage.pane(other).board->recording();
                if (const auto figure = figuresOf(rival)[column];
                    rival.trace().solved() && figure && figure < figures[column])
                    isLowest = false;
            }
            frame.scene.text(row.takeLeft(columnWidth),
                             figures[column] ? grouped(*figures[column]) : "–",
                             {size, isLowest ? palette.accent : palette.text,
                              isLowest ? Font::Bold : Font::Text},
                             Align::Right);
        }
    }
}

} // namespace

void drawCompareView(Frame& frame, Rect area) {
    const Stage& stage = frame.app.stage();
    drawBanner(frame, area);
    drawMazeHeader(frame, area.takeTop(28, 8).inset(6, 0));
    std::vector<const Search*> searches;
    for (std::size_t pane = 0; pane < stage.paneCount(); ++pane)
        searches.push_back(stage.pane(pane).method.search);
    const Rect keyArea =
        area.takeBottom(MapKey(*stage.maze(), searches, true, true).heightIn(area.width - 12), 6)
            .inset(6, 0);

    const bool isOver = stage.isAtEnd();
    if (isOver)
        drawResults(frame, area);
    const std::size_t columns = bestColumns(area, stage.paneCount(), *stage.maze());
    const Vec size = paneSize(area, stage.paneCount(), columns);
    const bool hasStrips =
        !isOver && size.y > 330 && size.x > 250 && frame.app.isOn(Command::SidePanel);
    bool isDetailed = true;
    Rect row;
    for (std::size_t pane = 0; pane < stage.paneCount(); ++pane) {
        if (pane % columns == 0)
            row = area.takeTop(size.y, paneGap);
        isDetailed = drawPane(frame, row.takeLeft(size.x, paneGap), pane, hasStrips);
    }
    MapKey(*stage.maze(), searches, frame.app.isOn(Command::Frontier), isDetailed)
        .draw(frame.scene, keyArea, frame.palette, frame.pixel);
}

} // namespace turtlemaze
