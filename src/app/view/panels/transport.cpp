#include "app/view/panels/panels.hpp"

namespace turtlemaze {

static std::string shortNumber(double number) {
    if (number >= 1e6)
        return fmt::format("{:g}M", number / 1e6);
    return number >= 1e4 ? fmt::format("{:g}k", number / 1e3) : fmt::format("{:g}", number);
}

static void drawSpeed(Frame& frame, Rect rect) {
    frame.scene.borderedBox(rect, frame.palette.card, frame.palette.border, 7);
    rect = rect.inset(2);
    drawButton(frame, rect.takeLeft(26), iconButtonFor(frame, Command::Slower, Icon::Minus));
    drawButton(frame, rect.takeRight(26), iconButtonFor(frame, Command::Faster, Icon::Plus));
    const double speed = frame.app.panes().playback().speed();
    frame.scene.text(rect, shortNumber(speed) + (speed == 1 ? " step/s" : " steps/s"),
                     {13, frame.palette.text}, Align::Centre);
}

/// The depth or the frontier's size along the whole search, a column of pixels at a time.
static void drawLoadPlot(Frame& frame, Rect plot) {
    const SearchPanes& panes = frame.app.panes();
    const Recording& recording = panes.selected().replay->recording();
    const auto last = static_cast<double>(panes.playback().last());
    const auto peak = static_cast<float>(std::max<std::size_t>(1, recording.peakLoad()));
    const Color color = mix(frame.palette.frontierWash, frame.palette.frontier, 0.08F);
    const int columns = static_cast<int>(plot.width / 2);
    for (int column = 0; column < columns; ++column) {
        const auto position = static_cast<std::size_t>(std::round(last * (column + 0.5) / columns));
        const std::size_t load =
            panes.isComparing() ? recording.loadNearVisit(position) : recording.loadNear(position);
        const float height = plot.height * static_cast<float>(load) / peak;
        frame.scene.box(
            {plot.x + 2 * static_cast<float>(column), plot.bottom() - height, 2, height}, color);
    }
}

static void drawTimeline(Frame& frame, Rect rect) {
    const SearchPanes& panes = frame.app.panes();
    const Rect track{rect.x + 8, rect.bottom() - (frame.isNarrow() ? 21.F : 24.F), rect.width - 16,
                     4};
    frame.scene.box(track, frame.palette.border, 2);
    if (!panes.isReady())
        return;
    const auto last = static_cast<double>(panes.playback().last());
    const float done =
        last == 0 ? track.width
                  : track.width *
                        static_cast<float>(static_cast<double>(panes.playback().position()) / last);
    // In Predict the plot would tell whether a dead end is coming.
    if (frame.app.isEnabled(Command::First)) {
        const Recording& recording = panes.selected().replay->recording();
        const bool hasPlot = recording.hasCheckpoints() && last > 0;
        if (hasPlot)
            drawLoadPlot(frame, {track.x, rect.y + 10, track.width, track.y - rect.y - 10});
        const FrontierShape& shape = recording.narration().shape;
        const std::string label = fmt::format("{}, at most {}",
                                              shape.holdsEntries() ? "entries waiting"
                                              : shape.holdsCalls() ? "depth of calls"
                                                                   : "length of the way",
                                              grouped(recording.peakLoad()));
        if (hasPlot && textWidth(label, {11}) <= track.width - 10)
            frame.scene.text({track.x, track.bottom() + 3, track.width, 14}, label,
                             {11, frame.palette.muted}, Align::Centre);
        frame.hotspots.push_back(
            {.rect = rect.inset(0, 6),
             .tooltip = "Drag to any step.",
             .scrub =
                 [=](Vec at) {
                     return action::Seek{static_cast<std::size_t>(
                         std::round(last * std::clamp((at.x - track.x) / track.width, 0.F, 1.F)))};
                 },
             .name = "Timeline",
             .knob = Hotspot::Knob{{track.x, track.y},
                                   {track.right(), track.y},
                                   done / track.width,
                                   std::max(0.01, 1 / std::max(1.0, last))}});
    }
    frame.scene.box({track.x, track.y, done, track.height}, frame.palette.accent, 2);
    frame.scene.disc({track.x + done, track.centre().y}, 16, frame.palette.accent);
}

/// Takes room for the widest that the count will get, so that the timeline keeps its length.
static void drawStepCount(Frame& frame, Rect& row) {
    const SearchPanes& panes = frame.app.panes();
    if (!panes.isReady())
        return;
    const TextStyle style{13, frame.palette.muted};
    const std::string total = "of " + grouped(panes.playback().last());
    const std::string now = "step " + grouped(panes.playback().position());
    std::string widest = "step " + grouped(panes.playback().last());
    std::replace_if(
        widest.begin(), widest.end(), [](char letter) { return letter >= '0' && letter <= '9'; },
        '4');
    if (row.width > 600) {
        frame.scene.text(row.takeRight(textWidth(widest + ' ' + total, style) + 4, 10),
                         now + ' ' + total, style, Align::Right);
    } else {
        Rect lines = row.takeRight(textWidth(widest, style) + 4, 6).inset(0, (row.height - 34) / 2);
        frame.scene.text(lines.takeTop(17), now, style, Align::Right);
        frame.scene.text(lines, total, style, Align::Right);
    }
}

void drawPresenterBar(Frame& frame, Rect bar) {
    const SearchPanes& panes = frame.app.panes();
    const Playback& playback = panes.playback();
    Rect row = bar.inset(16, 0);
    row.takeTop(6);
    frame.headerButtons = row;
    if (frame.showsPresentersButtons(bar)) {
        Button leave = buttonFor(frame, Command::Present);
        leave.label = "Leave (F5)";
        leave.textSize = 12;
        takeButton(frame, row, leave);
        for (const auto& [command, icon] :
             {std::pair(Command::StepOn, Icon::Next), {Command::StepBack, Icon::Back}})
            takeButton(frame, row, iconButtonFor(frame, command, icon));
    }
    if (panes.isReady() && frame.app.mode().showsSearch()) {
        row.takeRight(frame.scene.text(row,
                                       fmt::format("step {} of {}", grouped(playback.position()),
                                                   grouped(playback.last())),
                                       {15, frame.palette.muted}, Align::Right),
                      12);
        frame.scene.box({bar.x, bar.y,
                         bar.width * static_cast<float>(playback.position() + 1) /
                             static_cast<float>(playback.last() + 1),
                         3},
                        frame.palette.accent);
    }
    if (!panes.isComparing())
        row.takeLeft(frame.scene.text(row, panes.selected().narration.label,
                                      {19, frame.palette.accent, Font::Bold}),
                     12);
    const std::optional<Value> value = frame.app.display().value();
    frame.scene.text(row,
                     value && panes.isComparing() ? valueMeanings[static_cast<int>(*value)]
                                                  : frame.app.openMaze().document().source.name,
                     {15, frame.palette.muted});
}

void drawTransport(Frame& frame, Rect bar) {
    frame.scene.box(bar, frame.palette.card);
    frame.scene.box({bar.x, bar.y, bar.width, 1}, frame.palette.border);
    Rect row = bar.inset(frame.isNarrow() ? 8 : 14, 0);
    Rect ownRow = frame.isNarrow() ? Rect{row.x, row.y - 4, row.width, 52} : Rect();
    if (frame.isNarrow())
        row = {row.x, row.bottom() - 58, row.width, transportHeight};
    const auto add = [&](Command command, Icon icon) {
        drawButton(frame,
                   row.takeLeft(frame.isNarrow() ? 36 : 32, frame.isNarrow() ? 0 : 2)
                       .inset(0, frame.isNarrow() ? 12 : 16),
                   iconButtonFor(frame, command, icon));
    };
    add(Command::First, Icon::First);
    add(Command::StepBack, Icon::Back);
    Button play =
        iconButtonFor(frame, Command::PlayPause,
                      frame.app.panes().playback().isPlaying() ? Icon::Pause : Icon::Play);
    play.style = ButtonStyle::Filled;
    play.name = frame.app.panes().playback().isPlaying() ? "Pause" : "Play";
    drawButton(frame, row.takeLeft(48, 2).inset(4, 12), play);
    add(Command::StepOn, Icon::Next);
    add(Command::Last, Icon::Last);
    if (row.width >= 146 + 36)
        add(Command::Restart, Icon::Restart);
    drawSpeed(frame, row.takeRight(146, 14).inset(0, 16));
    Rect& forTimeline = frame.isNarrow() ? ownRow : row;
    drawStepCount(frame, forTimeline);
    drawTimeline(frame, forTimeline);
}

} // namespace turtlemaze
