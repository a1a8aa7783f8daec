#include "app/view/window_view.hpp"

#include "app/view/lessons/lesson_views.hpp"
#include "app/view/modes/mode_views.hpp"
#include "app/view/popups/popups.hpp"
#include "app/view/widgets/dialog.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace turtlemaze {

static void drawOverlay(Frame& frame, Overlay overlay) {
    switch (overlay) {
    case Overlay::None:
        return;
    case Overlay::Help:
        return drawHelp(frame);
    case Overlay::Keys:
        return drawKeys(frame);
    case Overlay::Lessons:
        return drawLessonList(frame);
    case Overlay::Gallery:
        return drawGallery(frame);
    case Overlay::Menu:
        return drawMenu(frame);
    case Overlay::Searches:
        return drawMoreSearches(frame);
    case Overlay::Rules:
        return drawRules(frame);
    case Overlay::View:
        return drawViewChoices(frame);
    case Overlay::Generate:
        return drawGenerator(frame);
    case Overlay::Export:
        return drawExport(frame);
    }
}

/// From back to front.
static void drawLayers(Frame& frame) {
    const Overlay overlay = frame.app.overlays().current();
    const std::optional<Vec> pointer = frame.pointer;
    if (overlay != Overlay::None || frame.app.question())
        frame.pointer.reset();
    Rect area = frame.window;
    if (frame.app.isOn(Command::Present)) {
        drawPresenterBar(frame, area.takeTop(32));
        drawLessonCard(frame, area);
        frame.mode.draw(frame, area);
    } else {
        const Rect toolbar = area.takeTop(toolbarHeight);
        const bool hasTransport = frame.app.mode().showsSearch();
        const Rect transport = area.takeBottom(!hasTransport      ? 0
                                               : frame.isNarrow() ? narrowTransportHeight
                                                                  : transportHeight);
        drawWelcome(frame, area);
        drawLessonCard(frame, area);
        frame.mode.draw(frame, area);
        drawToolbar(frame, toolbar);
        if (hasTransport)
            drawTransport(frame, transport);
    }

    frame.pointer = pointer;
    drawOverlay(frame, overlay);
    if (frame.app.question())
        drawQuestion(frame, *frame.app.question());
    drawNotices(frame);
}

WindowPicture drawWindow(const App& app, Pointer pointer, std::span<GridPainter> painters) {
    const Appearance& screen = app.display().appearance();
    std::unique_ptr<ModeView> mode = viewOfLessonQuestion(app);
    if (!mode)
        mode = viewOfMode(app);
    Frame frame{app,
                *mode,
                screen.palette(),
                painters,
                pointer.place,
                {0, 0, screen.size().x, screen.size().y},
                1 / screen.scale()};
    drawLayers(frame);
    if (pointer.place && pointer.wantsTooltip)
        if (const Hotspot* hotspot = frontmostAt(frame.hotspots, *pointer.place);
            hotspot != nullptr && !hotspot->tooltip.empty())
            drawTooltip(frame, hotspot->rect, hotspot->tooltip);
    return {std::move(frame.scene), std::move(frame.hotspots), std::move(frame.telling)};
}

const Hotspot* frontmostAt(const std::vector<Hotspot>& hotspots, Vec point) {
    const auto found =
        std::find_if(hotspots.rbegin(), hotspots.rend(),
                     [&](const Hotspot& hotspot) { return hotspot.rect.contains(point); });
    return found == hotspots.rend() ? nullptr : &*found;
}

} // namespace turtlemaze
