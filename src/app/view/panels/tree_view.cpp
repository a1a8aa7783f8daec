#include "app/view/panels/panels.hpp"
#include "draw/panels/tree_panel.hpp"

namespace turtlemaze {

std::optional<Point> drawTree(Frame& frame, Rect rect) {
    const Pane& pane = frame.app.panes().selected();
    if (!pane.replay || !pane.values) {
        drawNoteCard(frame, rect, "Tree",
                     pane.searching.isRunning() || pane.findingValues.isRunning()
                         ? "Working it out…"
                         : "There is no search to show.");
        return std::nullopt;
    }
    const std::vector<NodePlace> places =
        drawTreePanel(frame.scene, rect, *pane.replay, pane.values->tree(), frame.palette);
    // Nodes may be specks, so the nearest within reach is the one that is meant.
    const auto nodeAt = [places](Vec at) -> std::optional<NodePlace> {
        const auto distance = [&](const NodePlace& place) {
            return (place.rect.centre() - at).length();
        };
        const auto nearest = std::ranges::min_element(places, {}, distance);
        return nearest != places.end() && distance(*nearest) < 24 ? std::optional(*nearest)
                                                                  : std::nullopt;
    };
    frame.hotspots.push_back({.rect = rect, .click = [nodeAt](Vec at) -> std::optional<Action> {
                                  const std::optional<NodePlace> node = nodeAt(at);
                                  return node ? std::optional<Action>(action::Seek{node->step})
                                              : std::nullopt;
                              }});
    const std::optional<NodePlace> pointed =
        frame.isPointingAt(rect) ? nodeAt(*frame.pointer) : std::nullopt;
    if (!pointed)
        return std::nullopt;
    const Rect ring =
        Rect::around(pointed->rect.centre(), std::clamp(pointed->rect.width, 16.F, 50.F),
                     std::clamp(pointed->rect.height, 16.F, 26.F));
    frame.scene.outline(ring, frame.palette.litEdge, 8, 2);
    frame.hint = {ring,
                  fmt::format("{}, in step {}", toString(pointed->square), grouped(pointed->step))};
    return pointed->square;
}

} // namespace turtlemaze
