#include "draw/panels/map_key.hpp"

namespace turtlemaze {

constexpr float keySignWidth = 24;
constexpr float keyTextSize = 13;

MapKey::MapKey(const MazeView& view, std::span<const FrontierShape> shapes)
    : MapKey(view.maze, shapes,
             {view.showsFrontier, view.isDetailed(), view.showsOrder,
              view.showsValue() ? view.value : std::nullopt}) {
    if (view.showsHeat()) {
        const auto [lowest, highest, hasFractions] = view.values->rangeOf(*view.value);
        std::ranges::find(m_entries, Sign::Heat, &Entry::sign)->meaning += fmt::format(
            ", {} to {}", grouped(std::llround(lowest)), grouped(std::llround(highest)));
    }
}

float MapKey::roomFor(const Maze& maze, std::span<const FrontierShape> shapes,
                      std::optional<Value> value, float width) {
    MapKey withHeat(maze, shapes, {true, false, true, value});
    withHeat.m_entries.back().meaning += value ? ", 0 to 10,000,000" : "";
    return std::max({MapKey(maze, shapes, {}).heightIn(width),
                     MapKey(maze, shapes, {.value = value}).heightIn(width),
                     withHeat.heightIn(width)});
}

void MapKey::draw(Scene& scene, Rect area, const Palette& palette, float pixel) const {
    std::vector<Rect> places = place(area);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Rect sign = places[i].takeLeft(widthOf(m_entries[i].sign) - 6, 6);
        drawSign(scene, m_entries[i].sign, sign.centre(), palette, pixel);
        scene.text(places[i], m_entries[i].meaning, {keyTextSize, palette.muted});
    }
}

MapKey::MapKey(const Maze& maze, std::span<const FrontierShape> shapes, Shown shown)
    : m_isDetailed(shown.detail) {
    const bool anyRecursive =
        !shown.value && std::ranges::any_of(shapes, &FrontierShape::holdsCalls);
    const bool anyOther = !shown.value && !std::ranges::all_of(shapes, &FrontierShape::holdsCalls);
    const bool anyFrontier =
        shown.frontier && !std::ranges::all_of(shapes, &FrontierShape::holdsWay);
    const auto addIf = [&](bool wanted, Sign sign, std::string_view meaning) {
        if (wanted)
            m_entries.push_back({sign, std::string(meaning)});
    };
    addIf(true, Sign::Start, "start");
    addIf(true, Sign::Goal, "goal");
    addIf(maze.hasCosts(), Sign::Cost,
          maze.highestCost() > maxDigitCost ? "cost, up to " + grouped(maze.highestCost())
                                            : "cost");
    addIf(anyRecursive && shown.detail, Sign::Breadcrumb, "breadcrumb");
    addIf(anyRecursive, Sign::DeadEnd, "dead end");
    addIf(anyRecursive && !(anyOther && shown.detail), Sign::OpenCalls, "open calls");
    addIf(anyOther, Sign::Explored, "explored");
    addIf(anyOther && shown.detail, Sign::WayBack, "way back");
    addIf(anyFrontier, Sign::Frontier, "frontier");
    addIf(anyFrontier && shown.detail && shown.order && !shown.value &&
              std::ranges::any_of(shapes, &FrontierShape::isForeseeable),
          Sign::NextOut, "next out");
    const auto anyShows = [&](Event::Kind kind) {
        return std::ranges::any_of(shapes, [&](const auto& shape) { return shape.shows(kind); });
    };
    addIf(anyShows(Event::Cut), Sign::CutOff, "cut off");
    addIf(anyShows(Event::Scan), Sign::Scan, "scan");
    addIf(anyShows(Event::Scan), Sign::Scanned, "scanned");
    addIf(anyFrontier &&
              std::ranges::any_of(shapes, [](const auto& shape) { return shape.channels > 1; }),
          Sign::FromGoal, "from the goal");
    addIf(!shapes.empty(), Sign::Path, "path");
    addIf(shown.value && shown.detail, Sign::Parent, "to the parent");
    if (shown.value)
        addIf(true, shown.detail ? Sign::Number : Sign::Heat,
              valueMeanings[static_cast<int>(*shown.value)]);
}

float MapKey::widthOf(Sign sign) {
    return sign == Sign::Heat ? 4 * SquareValues::heatLevels + 6 : keySignWidth;
}

std::vector<Rect> MapKey::place(Rect area) const {
    constexpr float gap = 14;
    std::vector<Rect> places;
    Vec next{area.x, area.y};
    for (const Entry& entry : m_entries) {
        const float width =
            widthOf(entry.sign) + std::ceil(textWidth(entry.meaning, {keyTextSize}));
        if (next.x + width > area.right() && next.x > area.x)
            next = {area.x, next.y + keyRowHeight};
        places.push_back({next.x, next.y, width, keyRowHeight});
        next.x += width + gap;
    }
    return places;
}

void MapKey::drawSign(Scene& scene, Sign sign, Vec centre, const Palette& palette,
                      float pixel) const {
    const MarkPainter painter(scene, palette, Viewport({}, Rect::around(centre, 24, 24), pixel));
    const Rect swatch = Rect::around(centre, 16, 16);
    const Vec reach{5, 0};
    if (!m_isDetailed && (sign == Sign::CutOff || sign == Sign::FromGoal))
        return scene.box(swatch, palette.other, 4);
    if (!m_isDetailed && sign > Sign::Cost && sign <= Sign::Path) {
        Mark mark(sign == Sign::Path       ? Mark::Path
                  : sign == Sign::Frontier ? Mark::Waiting
                                           : Mark::Explored);
        if (sign == Sign::DeadEnd)
            mark.set(Mark::DeadEnd);
        scene.box(swatch,
                  overviewColor(palette, sign == Sign::Explored ? queueShape : callStackShape, mark,
                                palette.floor),
                  4);
        return;
    }
    switch (sign) {
    case Sign::Start:
        return painter.start(centre, 22);
    case Sign::Goal:
        return painter.goal(centre, 20);
    case Sign::Cost:
        scene.box(swatch, terrainColor(palette, 5, maxDigitCost), 3);
        scene.text(swatch, "5", {10, palette.ink, Font::Bold}, Align::Centre);
        return;
    case Sign::Breadcrumb:
        return painter.breadcrumb(centre, 28);
    case Sign::DeadEnd:
        return painter.deadEnd(centre, 28);
    case Sign::Explored:
        scene.box(swatch, mix(palette.floor, palette.explored, 0.55F), 3);
        return painter.explored(centre, 28);
    case Sign::OpenCalls:
    case Sign::WayBack:
        return painter.pen(centre - reach, centre + reach);
    case Sign::Frontier:
    case Sign::NextOut:
        return painter.waiting(centre, 20, sign == Sign::NextOut ? 1 : 0);
    case Sign::Path:
        painter.path(centre - reach, centre + reach);
        return painter.pathBead(centre, 24);
    case Sign::CutOff:
        return painter.cutOff(centre, 28);
    case Sign::Scan:
        return painter.scan(centre - reach * 1.4F, centre + reach * 1.4F);
    case Sign::Scanned:
        return scene.box(swatch, scannedColor(palette, palette.floor), 3);
    case Sign::FromGoal:
        return painter.waiting(centre, 20, 0, false, true);
    case Sign::Parent:
        return scene.polygon({centre - reach, centre + Vec{4, -5}, centre + Vec{4, 5}},
                             palette.breadcrumb);
    case Sign::Number:
        scene.text(swatch.inset(-2), "12", {12, palette.ink, Font::Bold}, Align::Centre);
        return;
    case Sign::Heat:
        for (int level = 1; level <= SquareValues::heatLevels; ++level)
            scene.box({centre.x + static_cast<float>(4 * level - 2 * SquareValues::heatLevels - 4),
                       centre.y - 6, 4, 12},
                      heatColor(level));
    }
}

} // namespace turtlemaze
