#include "pages/pages.hpp"

#include "draw/maze/maze_picture.hpp"
#include "draw/maze/rulers.hpp"
#include "draw/panels/code_panel.hpp"
#include "draw/panels/comparison.hpp"
#include "draw/panels/frontier_panel.hpp"
#include "draw/panels/map_key.hpp"
#include "draw/panels/tree_panel.hpp"
#include "replay/sentence.hpp"

namespace turtlemaze {

constexpr float pageMargin = 20;
constexpr float bareMargin = 12; // for a turtle or flag that overhangs the edge
constexpr float pageTitleHeight = 30;
constexpr float pageSentenceHeight = 54;
constexpr Vec pageTreeRoom = {460, 560};

PageMaker::PageMaker(const ExportRequest& request, float pixel, Progress& progress)
    : m_request(request), m_palette(*request.palette), m_pixel(pixel) {
    for (const SharedRecording& recording :
         request.compared.empty() ? std::vector{request.recording} : request.compared)
        m_shown.push_back(
            {Replay(recording), request.value || request.showsTree
                                    ? std::make_unique<const SquareValues>(*recording, progress)
                                    : nullptr});
}

void PageMaker::seek(std::size_t step, float phase) {
    m_step = step;
    m_phase = m_shown.size() > 1 ? 1 : phase;
    for (Shown& shown : m_shown)
        shown.replay.seek(m_shown.size() > 1 ? shown.replay.recording().stepWhenExplored(step)
                                             : step);
}

Moment PageMaker::momentOf(const Shown& shown) const {
    return {.replay = shown.replay,
            .phase = m_phase,
            .isBrisk = m_phase < 1,
            .language = m_request.language};
}

Vec PageMaker::roomForContainer() const {
    const FrontierShape& shape = m_request.recording->narration().shape;
    if (m_request.kind != ExportKind::Gif || m_request.isBare || !m_request.showsFrontier)
        return {};
    return standsUpright(shape) ? Vec{84, 0} : Vec{0, 70};
}

Vec PageMaker::posterSize(Vec room) const {
    constexpr float largestSide = 36;
    constexpr float leastWidth = 800; // for the legend to fit on one line
    if (m_shown.size() > 1)
        return {std::min(slideSize.x, room.x * 1.2F),
                std::min(room.y * 1.35F, m_shown.size() > 2 ? 900 : slideSize.y)};
    const Maze& maze = m_request.recording->maze();
    const Vec squares{static_cast<float>(maze.cols()), static_cast<float>(maze.rows())};
    float side = std::min({largestSide, room.x / squares.x, room.y / squares.y});
    side = side >= 4 ? std::floor(side) : side;
    Vec size =
        squares * side +
        (m_request.isBare ? Vec{2 * bareMargin, 2 * bareMargin}
                          : rulerRoom(maze) + Vec{2 * pageMargin, 2 * pageMargin + pageTitleHeight +
                                                                      pageSentenceHeight + 24});
    size = size + roomForContainer();
    size.x = std::max(m_request.isBare ? 0 : leastWidth, size.x);
    if (m_request.showsTree)
        size = {size.x + pageTreeRoom.x + pageMargin, std::max(size.y, pageTreeRoom.y)};
    return {std::ceil(size.x), std::ceil(size.y)};
}

Scene PageMaker::poster(Vec size, bool hasSentence) {
    Scene scene;
    Rect area = Rect{0, 0, size.x, size.y}.inset(m_request.isBare ? bareMargin : pageMargin);
    if (m_shown.size() > 1) {
        drawComparison(scene, area);
        return scene;
    }
    if (const Shown& shown = m_shown.front(); m_request.showsTree)
        drawTreePanel(scene, area.takeRight(pageTreeRoom.x, pageMargin), shown.replay,
                      shown.values->tree(), m_palette);
    if (m_request.isBare)
        drawBoard(scene, m_shown.front(), area, false);
    else
        drawMazePart(scene, area, hasSentence);
    return scene;
}

Scene PageMaker::slide() {
    if (m_shown.size() > 1 || m_request.isBare || m_request.showsTree)
        return poster(slideSize);
    Scene scene;
    const Moment moment = momentOf(m_shown.front());
    Rect area = Rect{0, 0, slideSize.x, slideSize.y}.inset(pageMargin + 4);
    Rect side = area.takeRight(400, 24);
    drawMazePart(scene, area, true);
    const float forQueue = FrontierPanel::heightFor(moment.replay.shape());
    drawCodePanel(scene,
                  side.takeTop(forQueue > 0 || moment.listing().lines.size() > 12 ? 400 : 290, 12),
                  moment.listing(), moment.runningLine(), m_palette);
    FrontierPanel(moment, side, m_palette).draw(scene, 0);
    return scene;
}

MazeView PageMaker::drawBoard(Scene& scene, Shown& shown, Rect area, bool hasRulers) {
    const Maze& maze = shown.replay.maze();
    MazeView view{.maze = maze,
                  .moment = m_request.showsSearch ? std::optional(momentOf(shown)) : std::nullopt,
                  .palette = m_palette,
                  .viewport = Viewport(MazeShape::of(maze), area, m_pixel),
                  .showsFrontier = m_request.showsFrontier,
                  .values = shown.values.get(),
                  .value = m_request.value};
    drawMaze(scene, view, shown.painter.paint(view, shown.replay.sharedRecording()));
    if (hasRulers)
        drawRulers(scene, view.viewport, m_palette);
    return view;
}

void PageMaker::drawTitle(Scene& scene, Rect row) const {
    const Narration& words = m_request.recording->narration();
    const bool isOne = m_shown.size() == 1;
    if (isOne || m_step < m_request.lastStep())
        row.takeRight(
            scene.text(row,
                       fmt::format("step {} of {}", grouped(m_step), grouped(m_request.lastStep())),
                       {14, m_palette.muted}, Align::Right),
            12);
    if (isOne)
        row.takeLeft(scene.text(row, words.label, {18, m_palette.accent, Font::Bold}), 12);
    row.takeLeft(scene.text({row.x, row.y, row.width * 0.62F, row.height}, m_request.mazeName,
                            {16, m_palette.text, Font::Bold}),
                 12);
    if (isOne)
        scene.text(row, words.rulesSummary, {14, m_palette.muted});
}

void PageMaker::drawSentence(Scene& scene, Rect area, bool hasSentence) const {
    const Replay& replay = m_shown.front().replay;
    const Trace& trace = replay.recording().trace();
    const bool isOver = replay.isAtEnd() && m_phase >= 1;
    const TextStyle style{16,
                          !isOver          ? m_palette.text
                          : trace.solved() ? m_palette.accent
                                           : m_palette.error,
                          isOver ? Font::Bold : Font::Text};
    const std::string sentence =
        isOver
            ? describeResult(replay.recording()) + ' ' +
                  (trace.solved() ? compareWithCheapest(trace) : whyUnsolved(replay.maze(), trace))
        : hasSentence ? sentenceFor(replay)
                      : counted(replay.board().explored, "square") + " explored";
    area.takeTop(
        std::floor((area.height + 6 - paragraphHeight(sentence, style, area.width, 2)) / 2));
    scene.paragraph(area, sentence, style);
}

void PageMaker::drawMazePart(Scene& scene, Rect area, bool hasSentence) {
    const Replay& replay = m_shown.front().replay;
    drawTitle(scene, area.takeTop(pageTitleHeight));
    const std::array shapes = {replay.shape()};
    const Rect keyArea =
        area.takeBottom(MapKey::roomFor(replay.maze(), shapes, m_request.value, area.width));
    drawSentence(scene, area.takeBottom(pageSentenceHeight), hasSentence);
    if (const Vec room = roomForContainer(); room != Vec())
        ContainerPicture(momentOf(m_shown.front()),
                         room.x > 0 ? area.takeRight(room.x - 12, 12).inset(0, 4)
                                    : area.takeBottom(room.y - 12, 12),
                         m_palette)
            .draw(scene, 0);
    MapKey(drawBoard(scene, m_shown.front(), besideRulers(area, replay.maze()), true), shapes)
        .draw(scene, keyArea, m_palette, m_pixel);
}

void PageMaker::drawComparison(Scene& scene, Rect area) {
    const Maze& maze = m_request.recording->maze();
    std::vector<Compared> searches;
    std::vector<FrontierShape> shapes;
    for (const Shown& shown : m_shown) {
        searches.push_back({shown.replay.narration(), momentOf(shown)});
        shapes.push_back(shown.replay.shape());
    }
    drawTitle(scene, area.takeTop(pageTitleHeight, 4));
    const Rect keyArea =
        area.takeBottom(MapKey::roomFor(maze, shapes, m_request.value, area.width), 8);
    const ComparisonLayout layout(area, searches, maze, true);
    for (std::size_t index = 0; index < searches.size(); ++index) {
        const ComparisonLayout::Pane& pane = layout.panes[index];
        drawCard(scene, pane.card, m_palette);
        drawPaneHeader(scene, pane.header, searches[index], m_palette);
        const MazeView view = drawBoard(scene, m_shown[index], pane.maze, layout.hasRulers);
        if (!pane.container.isEmpty())
            ContainerPicture(*view.moment, pane.container, m_palette).draw(scene, 0);
        if (index == 0)
            MapKey(view, shapes).draw(scene, keyArea, m_palette, m_pixel);
    }
    drawResultsTable(scene, layout.table, searches, m_palette);
}

Poster posterOf(const ExportRequest& request, std::size_t step, Progress& progress) {
    PageMaker maker(request, 1 / Poster::pixelsToAUnit, progress);
    maker.seek(step);
    const Vec size = maker.posterSize({1300, 1100});
    return {maker.poster(size), size};
}

} // namespace turtlemaze
