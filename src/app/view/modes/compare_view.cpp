#include "app/state/modes/compare.hpp"
#include "app/view/modes/mode_views.hpp"
#include "draw/maze/rulers.hpp"
#include "draw/panels/card.hpp"
#include "draw/panels/comparison.hpp"
#include "draw/panels/containers.hpp"
#include "draw/panels/map_key.hpp"
#include "replay/sentence.hpp"

namespace turtlemaze {

namespace {

class CompareView : public ModeView {
public:
    explicit CompareView(const App& app) : ModeView(app) {}

    void draw(Frame& frame, Rect area) const override;
};

} // namespace

std::unique_ptr<ModeView> viewOf(const CompareMode& /*mode*/, const App& app) {
    return std::make_unique<CompareView>(app);
}

static MazeView drawPane(Frame& frame, const ComparisonLayout& layout,
                         std::span<const Compared> searches, std::size_t index) {
    const ComparisonLayout::Pane& pane = layout.panes[index];
    drawCard(frame.scene, pane.card, frame.palette);
    if (index == frame.app.panes().selectedIndex())
        frame.scene.outline(pane.card, frame.palette.accent, 10, 2);
    frame.onClick(pane.card, action::SelectPane{index}, "Select " + searches[index].words.label)
        .isOn = index == frame.app.panes().selectedIndex();
    Rect header = pane.header;
    header.width += 6;
    if (!frame.app.isOn(Command::Present))
        takeButton(frame, header,
                   {.action = action::RemovePane{index},
                    .tooltip = "Remove this search",
                    .icon = Icon::Close,
                    .style = ButtonStyle::Flat});
    else
        header = pane.header;
    drawPaneHeader(frame.scene, header, searches[index], frame.palette);

    const MazeView view = mazeViewOf(frame, index, pane.maze);
    std::optional<Point> pointed = drawBoard(frame, index, view);
    if (!pane.container.isEmpty() && view.moment) {
        for (const EntryPlace& place :
             ContainerPicture(*view.moment, pane.container, frame.palette).draw(frame.scene, 0)) {
            if (frame.isPointingAt(place.rect))
                pointed = place.square;
            if (pointed == place.square)
                frame.scene.outline(place.rect, frame.palette.litEdge, 6, 2);
        }
    }
    if (layout.hasRulers)
        drawRulers(frame.scene, view.viewport, frame.palette, pointed);
    pointAtSquare(frame, view, pointed);
    drawFailure(frame, index, pane.maze);
    return view;
}

void CompareView::draw(Frame& frame, Rect area) const {
    const SearchPanes& panes = this->panes();
    const bool isPresenting = frame.app.isOn(Command::Present);
    area = area.inset(16, 10);
    drawBanner(frame, area);
    if (!isPresenting && (frame.app.lessonPage() == nullptr || area.height > 520))
        drawMazeHeader(frame, area.takeTop(28, 8).inset(6, 0),
                       Button{.action = action::AddPane{},
                              .label = "Add a search",
                              .tooltip = "Compare one more search",
                              .isEnabled = panes.paneCount() < SearchPanes::mostPanes});

    std::vector<Compared> searches;
    std::vector<FrontierShape> shapes;
    for (std::size_t pane = 0; pane < panes.paneCount(); ++pane) {
        searches.push_back({panes.pane(pane).narration, panes.momentOf(pane)});
        shapes.push_back(panes.pane(pane).narration.shape);
    }
    const Rect keyArea =
        area.takeBottom(MapKey::roomFor(*panes.maze(), shapes, frame.app.display().value(),
                                        area.width - 12),
                        6)
            .inset(6, 0);
    const ComparisonLayout layout(area, searches, *panes.maze(),
                                  frame.app.isOn(Command::SidePanel));
    drawResultsTable(frame.scene, layout.table, searches, frame.palette);
    for (const Compared& search : searches)
        if (search.moment)
            frame.say(
                search.words.label + ": " +
                (search.moment->replay.isAtEnd()
                     ? describeResult(search.moment->replay.recording())
                     : counted(search.moment->replay.board().explored, "square") + " explored."));
    for (std::size_t pane = 0; pane < panes.paneCount(); ++pane)
        if (const MazeView view = drawPane(frame, layout, searches, pane);
            pane == panes.selectedIndex())
            MapKey(view, shapes).draw(frame.scene, keyArea, frame.palette, frame.pixel);
}

} // namespace turtlemaze
