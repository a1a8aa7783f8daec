#include "app/view/panels/panels.hpp"
#include "app/view/widgets/dialog.hpp"
#include "draw/panels/code_panel.hpp"
#include "draw/panels/frontier_panel.hpp"

namespace turtlemaze {

static void drawCounters(Frame& frame, Rect row) {
    const std::vector<Counter> counters = frame.mode.counters();
    const auto count = static_cast<float>(counters.size());
    const float width = (row.width - 8 * (count - 1)) / count;
    float size = row.height > 60 ? 26 : 19;
    float nameSize = 13;
    for (const Counter& counter : counters) {
        // By its length, so that the size is steady while the digits change.
        const auto digits = static_cast<float>(grouped(counter.value).size());
        size = std::min(size, std::floor((width - 24) / (0.66F * digits)));
        nameSize = std::min(nameSize, std::max(10.F, sizeToFit(counter.name, width - 24)));
    }
    for (const Counter& counter : counters) {
        const Rect card = row.takeLeft(width, 8);
        drawCard(frame.scene, card, frame.palette);
        Rect inside = card.inset(12, card.height > 60 ? 9 : 5);
        frame.scene.text(inside.takeBottom(18), counter.name, {nameSize, frame.palette.muted});
        frame.scene.text(inside, grouped(counter.value), {size, frame.palette.text, Font::Bold});
    }
}

std::optional<Point> drawFrontierList(Frame& frame, Rect rect, const Moment& moment,
                                      std::optional<Point> pointedSquare) {
    const bool isDense =
        frame.app.isOn(Command::Present) || frame.app.lessonPage() != nullptr || frame.isNarrow();
    const FrontierPanel panel(moment, rect, frame.palette, isDense);
    const std::size_t lastScroll = panel.lastScroll();
    std::size_t scroll = std::min(frame.app.display().listScroll(), lastScroll);
    // Pointing at a square brings its entry into view, but not while the list is racing.
    if (pointedSquare && !frame.app.panes().playback().isPlaying())
        if (const std::optional<std::size_t> row = panel.rowOf(*pointedSquare);
            row && (*row < scroll || *row >= scroll + panel.rowsThatFit()))
            scroll = std::min(lastScroll, *row - std::min(*row, panel.rowsThatFit() / 2));

    frame.hotspots.push_back({.rect = rect, .wheel = [=](Vec, float notches) {
                                  return action::ScrollList{scrolled(scroll, notches, lastScroll)};
                              }});
    std::optional<Point> pointedEntry;
    for (const EntryPlace& place : panel.draw(frame.scene, scroll)) {
        if (frame.isPointingAt(place.rect))
            pointedEntry = place.square;
        if (frame.isPointingAt(place.rect) || place.square == pointedSquare)
            frame.scene.outline(place.rect, frame.palette.litEdge, 6, 2);
    }
    const Rect list = panel.listRect();
    if (FrontierPanel::heightFor(moment.replay.shape()) == 0)
        drawScrollbar(frame, {list.right(), list.y, 12, list.height}, scroll, panel.rowsThatFit(),
                      panel.size(), [](std::size_t row) { return action::ScrollList{row}; });
    return pointedEntry;
}

static void drawListingButtons(Frame& frame, Rect row, bool isRealCode) {
    const App& app = frame.app;
    const bool isWide = row.width > 440;
    const auto add = [&](Command command, std::string_view label = {}) {
        Button button = buttonFor(frame, command);
        button.label = label.empty() ? button.label : label;
        button.textSize = 12;
        if (button.isEnabled)
            takeButton(frame, row, button);
    };
    add(Command::StepOut, isWide ? "" : "Out");
    add(Command::StepOver, isWide ? "" : "Over");
    if (!isRealCode)
        return;
    add(Command::CopyListing);
    row.takeLeft(8);
    Button language = buttonFor(frame, Command::NextLanguage);
    language.label = languageNames[static_cast<int>(app.panes().language())];
    language.textSize = 12;
    drawButton(frame, row.takeLeft(language.width()), language);
}

void drawListing(Frame& frame, SideRoom& room) {
    const App& app = frame.app;
    if (frame.isNarrow() && room.area.height < 330)
        return; // the stack or queue needs all of it
    const Narration& words = app.panes().selected().narration;
    const Listing& listing = words.listingIn(app.panes().language());
    const bool isPresenting = app.isOn(Command::Present);
    const bool isRealCode = app.panes().showsRealCode();
    const float buttonRow = isRealCode && !isPresenting ? 24 : 0;
    const float height = room.area.height;
    const float leastBelow =
        std::max(isPresenting ? height * 0.33F : 120.F,
                 FrontierPanel::heightFor(words.shape) - (height < 480 ? 26 : 0)) +
        room.gap;
    const float wanted =
        isRealCode ? std::min(height * 0.72F,
                              buttonRow + 24 * static_cast<float>(listing.lines.size() + 2))
        : isPresenting || words.shape == queueShape || listing.lines.size() > 10
            ? std::min(height * 0.62F, isPresenting && words.shape.holdsCalls() ? 276.F : 380.F)
            : std::clamp(height * 0.475F, std::min(206.F, height * 0.55F), 340.F);
    const Rect code =
        room.area.takeTop(std::round(std::min(wanted, height - leastBelow)), room.gap);
    const std::optional<Moment> moment = app.panes().momentOf(0);
    const bool lightsLine =
        moment && frame.mode.look().showsOrder && !app.panes().playback().isBlurred();
    drawCodePanel(frame.scene, code, listing, lightsLine ? moment->runningLine() : std::nullopt,
                  frame.palette, buttonRow);
    frame.listing = code;
    if (!isPresenting && !app.isUntouched() && app.lessonPage() == nullptr)
        drawListingButtons(frame,
                           {code.x, code.y + 5, code.width - 6, code.height > 250 ? 22.F : 18.F},
                           isRealCode);
}

void drawNoteCard(Frame& frame, Rect rect, std::string_view title, std::string_view words) {
    drawCard(frame.scene, rect, frame.palette);
    rect = rect.inset(16, 4);
    frame.scene.text(rect.takeTop(32), title, {15, frame.palette.text, Font::Bold});
    frame.scene.paragraph(rect, words, {14, frame.palette.muted});
}

std::optional<Point> drawSidePanel(Frame& frame, Rect area, std::optional<Point> pointedSquare) {
    const float gap = area.height > 560 ? 12 : 8;
    const bool codeNeedsRoom = frame.app.panes().showsRealCode() && area.height < 560;
    if (!frame.mode.counters().empty() && !frame.app.isOn(Command::Present) && !codeNeedsRoom &&
        !((frame.app.lessonPage() != nullptr || frame.app.isWelcoming()) && area.height < 560) &&
        !frame.isNarrow())
        drawCounters(frame, area.takeBottom(area.height > 560 ? 68 : 50, gap));
    return frame.mode.drawSidePanel(frame, {area, gap, pointedSquare});
}

} // namespace turtlemaze
