#include "draw/panels/frontier_panel.hpp"

#include "draw/panels/card.hpp"

namespace turtlemaze {

constexpr float entryHeight = 27;
constexpr float entryGap = 3;
constexpr float tileTextSize = 12;
constexpr float structureHeaderHeight = 36;
constexpr float structureFooterHeight = 24;

FrontierPanel::FrontierPanel(const Moment& moment, Rect rect, const Palette& palette, bool isDense)
    : m_moment(moment), m_replay(moment.replay), m_palette(palette), m_rect(rect),
      m_list(rect.inset(12, 0)), m_size(moment.load()), m_rowHeight(entryHeight) {
    m_list.takeTop(structureHeaderHeight + (m_replay.narration().depthLimit > 0 ? 10 : 0));
    if (!m_replay.recording().variables().empty() && m_replay.shape().holdsCalls()) {
        m_rowHeight += VariablesView::rowHeight;
    } else if (!m_replay.recording().variables().empty()) {
        const Vec room{rect.width - 32, std::clamp(m_list.height - 96, 19.F, 152.F)};
        m_loopVariables.emplace(moment, 0, room);
        m_list.takeBottom(room.y + 4); // all of it, so that the picture holds still
    }
    if (m_replay.shape() == stackShape || m_replay.shape() == queueShape) {
        m_list.takeBottom(8);
        m_rowsThatFit = m_picture.emplace(moment, m_list.inset(4, 0), palette).capacity();
        return;
    }
    m_list.takeBottom(structureFooterHeight);
    m_rowsThatFit = static_cast<std::size_t>(std::max(0.F, m_list.height + entryGap) /
                                             (m_rowHeight + entryGap));
    if (!isDense || !m_replay.shape().holdsCalls() || m_size <= m_rowsThatFit)
        return;
    const Maze& maze = m_replay.maze();
    const float least =
        textWidth(fmt::format("{},{}", maze.rows(), maze.cols()), {tileTextSize, {}, Font::Code}) +
        8;
    const float columns = std::max(1.F, std::floor((m_list.width + entryGap) / least));
    m_tile = {(m_list.width + entryGap) / columns, 21};
    const auto capacityWith = [&](std::size_t rows) {
        const float room =
            m_list.height + entryGap - static_cast<float>(rows) * (m_rowHeight + entryGap);
        return rows +
               static_cast<std::size_t>(columns * std::floor(std::max(0.F, room) / m_tile.y));
    };
    // By the deepest that it will get, so that the rows hold still.
    m_wholeRows = m_rowsThatFit;
    while (m_wholeRows > std::min<std::size_t>(2, m_rowsThatFit / 2 + 1) &&
           capacityWith(m_wholeRows) < m_replay.recording().trace().depth)
        --m_wholeRows;
    m_rowsThatFit = capacityWith(m_wholeRows);
}

std::optional<std::size_t> FrontierPanel::rowOf(Point square) const {
    const Board& board = m_replay.board();
    if (m_replay.shape().holdsEntries())
        return board.marks[square].has(Mark::Waiting | Mark::Explored)
                   ? board.frontier.placeOf(square)
                   : std::nullopt;
    const auto found =
        std::ranges::find(board.trail.rbegin(), board.trail.rend(), square, &OpenCall::square);
    if (found == board.trail.rend())
        return std::nullopt;
    return m_size - std::min<std::size_t>(m_size, board.trail.rend() - found);
}

std::vector<EntryPlace> FrontierPanel::draw(Scene& scene, std::size_t scroll) const {
    drawCard(scene, m_rect, m_palette);
    Rect inside = m_rect.inset(16, 0);
    Rect header = inside.takeTop(structureHeaderHeight + 2);
    std::string title(m_replay.shape().name);
    title.front() -= 'a' - 'A';
    const bool isOver = m_replay.shape().holdsCalls() && m_replay.isAtEnd() &&
                        m_replay.board().trail.empty() && m_moment.phase >= 1 &&
                        m_replay.step() > 0;
    const std::size_t limit = m_replay.narration().depthLimit;
    header.takeRight(
        scene.text(header,
                   isOver ? "empty"
                          : describeLoad(m_moment) + (limit > 0 ? " of " + grouped(limit) : ""),
                   {13, m_palette.muted}, Align::Right),
        8);
    if (limit > 0) {
        Rect gauge{inside.x, inside.y - 4, inside.width, 7};
        scene.box(gauge, m_palette.border, 3);
        const float share = std::min(1.F, static_cast<float>(m_size) / static_cast<float>(limit));
        scene.box(gauge.takeLeft(gauge.width * share),
                  mix(m_palette.litEdge, m_palette.error, share), 3);
    }
    header.takeLeft(scene.text(header, title, {15, m_palette.text, Font::Bold}), 8);
    const bool hasSeveral = m_replay.shape().channels > 1;
    const std::string order = m_replay.recording().trace().rounds > 0
                                  ? fmt::format("limit {}", m_replay.latest().round)
                                  : fmt::format("{} first", m_replay.shape().leavingEnd);
    if (!m_picture && !hasSeveral && !isOver && textWidth(order, {12}) <= header.width)
        scene.text({header.x, header.y + 1, header.width, header.height}, order,
                   {12, m_palette.faint});

    if (m_loopVariables)
        m_loopVariables->draw(scene,
                              {inside.x, m_list.bottom() + (m_picture ? 4 : structureFooterHeight)},
                              m_palette);
    scroll = std::min(scroll, lastScroll());
    if (hasSeveral)
        return drawTwoQueues(scene, inside);
    if (m_picture)
        return m_picture->draw(scene, scroll);
    if (isOver) {
        drawSummary(scene, inside);
        return {};
    }
    const std::size_t shown = std::min(m_rowsThatFit, size() - scroll);
    const std::vector<ShownEntry> entries = m_moment.entries(scroll, shown);
    std::vector<EntryPlace> places;
    Rect list = m_list;
    for (std::size_t i = 0; i < std::min(shown, m_wholeRows); ++i) {
        const Rect row = list.takeTop(m_rowHeight, entryGap);
        if (m_replay.shape().holdsEntries())
            drawEntry(scene, row, entries[i]);
        places.push_back({row, m_replay.shape().holdsEntries() ? entries[i].square
                                                               : drawCall(scene, row, scroll + i)});
    }

    if (shown > m_wholeRows)
        drawTiles(scene, list, scroll + m_wholeRows, places);
    std::vector<std::string> hidden;
    if (scroll > 0)
        hidden.push_back(grouped(scroll) + " above");
    if (scroll + shown < size())
        hidden.push_back(grouped(size() - scroll - shown) + " more below");
    scene.text({inside.x, m_list.bottom() - 4, inside.width, structureFooterHeight + 4},
               listed(hidden), {12, m_palette.muted}, Align::Centre);
    if (size() == 0)
        scene.text(m_list, "empty", {13, m_palette.faint}, Align::Centre);
    return places;
}

void FrontierPanel::drawTiles(Scene& scene, Rect area, std::size_t first,
                              std::vector<EntryPlace>& places) const {
    const std::vector<OpenCall>& trail = m_replay.board().trail;
    const auto columns = static_cast<std::size_t>(std::round((area.width + entryGap) / m_tile.x));
    for (std::size_t i = 0; i < m_rowsThatFit - m_wholeRows && first + i < size(); ++i) {
        const std::size_t level = size() - 1 - first - i;
        const std::size_t row = i / columns;
        const Point square = level < trail.size() ? trail[level].square : m_replay.latest().square;
        const Rect tile{area.x + static_cast<float>(i % columns) * m_tile.x,
                        area.y + static_cast<float>(row) * m_tile.y, m_tile.x - entryGap,
                        m_tile.y - entryGap};
        scene.box(tile, m_palette.row, 4);
        scene.text(tile, fmt::format("{},{}", square.row(), square.col()),
                   {tileTextSize, m_palette.text, Font::Code}, Align::Centre);
        places.push_back({tile, square});
    }
}

std::vector<EntryPlace> FrontierPanel::drawTwoQueues(Scene& scene, Rect area) const {
    area.takeBottom(8);
    if (area.height < 96)
        return ContainerPicture(m_moment, area, m_palette).draw(scene, 0);
    const float height = std::min(66.F, area.height / 2 - 2);
    area = Rect::around(area.centre(), area.width, std::min(area.height, 2 * height + 16));
    std::vector<EntryPlace> places =
        ContainerPicture(m_moment, area.takeTop(height), m_palette, Channel::FromStart)
            .draw(scene, 0);
    std::ranges::copy(
        ContainerPicture(m_moment, area.takeBottom(height), m_palette, Channel::FromGoal)
            .draw(scene, 0),
        std::back_inserter(places));
    return places;
}

void FrontierPanel::drawSummary(Scene& scene, Rect area) const {
    const Board& board = m_replay.board();
    const Trace& trace = m_replay.recording().trace();
    const std::size_t onPath = trace.path.size();
    const std::size_t entered =
        std::min(board.calls, std::max(board.explored + (trace.solved() ? 1 : 0), onPath));
    std::vector<std::pair<std::string_view, std::string>> rows = {
        {"Calls, all returned", grouped(board.calls)},
        {"Greatest depth", grouped(board.deepestCall)}};
    // What a program's calls returned is never worked out from its marks.
    if (const std::string& returned = m_replay.latest().returned; returned.empty())
        rows.insert(rows.end(), {{"True: on the path", grouped(onPath)},
                                 {"False at once", grouped(board.calls - entered)},
                                 {"False after trying every way", grouped(entered - onPath)}});
    else if (returned != Remark::unseen)
        rows.insert(rows.begin(), {"The first call returned", returned});
    const float height =
        std::clamp((area.height - 8) / static_cast<float>(rows.size()), 18.F, 30.F);
    for (const auto& [name, figure] : rows) {
        if (area.height < height + 4)
            break;
        Rect row = area.takeTop(height);
        scene.box({row.x, row.y, row.width, 1}, m_palette.border);
        row.takeRight(scene.text({row.centre().x, row.y, row.width / 2, row.height}, figure,
                                 {14, m_palette.text, Font::Bold}, Align::Right),
                      6);
        if (textWidth(name, {13}) <= row.width)
            scene.text(row, name, {13, m_palette.muted});
    }
}

Point FrontierPanel::drawCall(Scene& scene, Rect row, std::size_t index) const {
    const std::vector<OpenCall>& trail = m_replay.board().trail;
    const std::size_t level = size() - 1 - index;
    const bool isOpen = level < trail.size();
    const Point square = isOpen ? trail[level].square : m_replay.latest().square;
    scene.box(row, index == 0 ? m_palette.accentWash : m_palette.row, 6);
    row = row.inset(9, 0);
    const Rect below = row.takeBottom(m_rowHeight - entryHeight);
    VariablesView(m_moment, level + 1, {below.width, below.height})
        .draw(scene, {below.x, below.y - 3}, m_palette);
    // Where room is short, first the routine's name goes and then the directions.
    const TextStyle least{10.5F, {}, Font::Code};
    std::string call = m_replay.narration().callName + toString(square);
    if (textWidth(call, least) > row.width - 88)
        call = toString(square);
    const bool hasRoom = textWidth("(00, 00)", least) <= row.width - 88;
    const Rect directions = row.takeRight(hasRoom ? 88 : 0);
    // While a call is stepped through, what it will return is not told before its last line.
    if (const std::string result = resultOf(m_replay.latest());
        hasRoom && !isOpen && (!m_moment.isByLine || m_moment.phase >= 1))
        scene.text(directions, result == Remark::unseen ? "returns" : "→ " + result,
                   {13, m_palette.muted, Font::Code}, Align::Right);
    else if (hasRoom && isOpen && m_replay.shape().holdsCalls())
        drawDirections(scene, directions, level);

    const float size = std::min(14.F, sizeToFit(call, 2 * row.width, Font::Code) / 2);
    scene.text(row, call, {size, m_palette.text, Font::Code});
    return square;
}

void FrontierPanel::drawDirections(Scene& scene, Rect row, std::size_t level) const {
    const OpenCall& call = m_replay.board().trail[level];
    const bool lastIsLive =
        level + 1 < size() || m_moment.phase <= Step::arrival || m_replay.board().foundGoal;
    for (const Direction direction : m_replay.narration().rules.order) {
        const Rect chip = Rect::around(row.takeLeft(22).centre(), 20, 20);
        const bool isLive = call.hasTried(direction) && direction == call.lastTried && lastIsLive;
        const bool hasFailed = call.hasTried(direction) && !isLive;
        if (isLive)
            scene.box(chip, m_palette.accent, 5);
        scene.text(chip, nameOf(direction).substr(0, 1),
                   {12,
                    isLive      ? m_palette.onAccent
                    : hasFailed ? m_palette.deadEnd
                                : m_palette.faint,
                    Font::Bold},
                   Align::Centre);
        if (hasFailed)
            scene.box({chip.x + 2, chip.centre().y, chip.width - 4, 1}, m_palette.deadEnd);
    }
}

void FrontierPanel::drawEntry(Scene& scene, Rect row, const ShownEntry& entry) const {
    const bool isDuplicate = entry.isDuplicate;
    const EntryColors colors = colorsOf(entry, m_palette);

    scene.box(row, colors.fill, 6);
    row = row.inset(9, 0);
    const float width = scene.text(row, toString(entry.square),
                                   {14, colors.text, isDuplicate ? Font::Code : Font::CodeBold});
    if (isDuplicate)
        scene.line({row.x, row.centre().y}, {row.x + width, row.centre().y}, 1, colors.text);
    row.takeLeft(width, 8);

    std::string detail = m_replay.narration().entryDetail(m_replay.maze(), entry);
    if (detail.empty())
        detail = isDuplicate ? "duplicate" : entry.isNext ? "next out" : "";
    const float size =
        std::min(13.F, std::floor(row.width / std::max(1.F, textWidth(detail, {1}))));
    scene.text(row, detail, {size, colors.text}, Align::Right);
}

} // namespace turtlemaze
