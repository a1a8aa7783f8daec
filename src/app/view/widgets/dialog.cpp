#include "app/view/widgets/dialog.hpp"

#include <algorithm>
#include <cmath>

namespace turtlemaze {

void drawFloatingCard(Frame& frame, Rect rect) {
    for (const float spread : {2.F, 4.F, 6.F})
        frame.scene.outline({rect.x - spread, rect.y - spread + 2, rect.width + 2 * spread,
                             rect.height + 2 * spread},
                            rgb(0).faded(0.035F), 10 + spread, spread + 3);
    drawCard(frame.scene, rect, frame.palette);
    frame.hotspots.push_back({.rect = rect, .stopsWheel = true});
}

void drawPopUp(Frame& frame, Rect rect) {
    frame.onClick(frame.window, Command::Leave, "");
    frame.hotspots.back().stopsWheel = true;
    drawFloatingCard(frame, rect);
}

Rect drawHeaderPopUp(Frame& frame, Vec size) {
    size.x = std::min(size.x, frame.window.width - 16);
    const float lowest = frame.window.bottom() - size.y - 6;
    Rect rect{std::max(8.F, frame.window.right() - size.x - 16),
              std::min(frame.headerButtons.bottom() + 6, lowest), size.x, size.y};
    if (const std::optional<Rect>& listing = frame.listing; listing && !frame.isNarrow()) {
        if (listing->bottom() <= lowest)
            rect.y = std::min(listing->bottom() + 10, lowest);
        else
            rect.x = std::max(8.F, listing->x - size.x - 10);
    }
    drawPopUp(frame, rect);
    return rect;
}

Rect drawDialog(Frame& frame, Vec size, std::string_view title, std::string_view subtitle) {
    frame.scene.box(frame.window, rgb(0x0B1018).faded(0.5F));
    Rect rect = Rect::around(frame.window.centre(), size.x, size.y).overlap(frame.window.inset(14));
    drawPopUp(frame, rect);
    rect = rect.inset(20, 14);
    Rect header = rect.takeTop(32, 10);
    Button close = iconButtonFor(frame, Command::Leave, Icon::Close);
    close.name = "Close";
    takeButton(frame, header, close);
    header.takeLeft(frame.scene.text(header, title, {19, frame.palette.text, Font::Bold}), 14);
    frame.scene.text({header.x, header.y + 2, header.width, header.height}, subtitle,
                     {13, frame.palette.muted});
    return rect;
}

void drawTooltip(Frame& frame, Rect anchor, std::string_view words) {
    const TextStyle style{13, frame.palette.card};
    const Rect room = frame.window.inset(6);
    Rect rect{0, anchor.bottom() + 6, std::min(room.width, textWidth(words, style) + 20), 28};
    rect.x =
        std::max(room.x, std::min(anchor.centre().x - rect.width / 2, room.right() - rect.width));
    if (rect.bottom() > room.bottom())
        rect.y = anchor.y - 6 - rect.height;
    frame.scene.box(rect, frame.palette.text, 6);
    frame.scene.text(rect.inset(8, 0), words, style, Align::Centre);
}

std::size_t scrolled(std::size_t first, float notches, std::size_t last) {
    return static_cast<std::size_t>(std::clamp(static_cast<double>(first) - std::round(notches * 2),
                                               0.0, static_cast<double>(last)));
}

void drawScrollbar(Frame& frame, Rect track, std::size_t first, std::size_t shown,
                   std::size_t total, const std::function<Action(std::size_t)>& scrollTo) {
    if (shown >= total || shown == 0)
        return;
    const auto hidden = static_cast<double>(total - shown);
    const float length =
        std::min(track.height * 0.9F, std::max(20.F, track.height * static_cast<float>(shown) /
                                                         static_cast<float>(total)));
    const float travel = track.height - length;
    const float top = track.y + travel * static_cast<float>(static_cast<double>(first) / hidden);
    frame.scene.box({track.centre().x - 2, top, 4, length},
                    frame.isPointingAt(track) ? frame.palette.muted : frame.palette.faint, 2);
    frame.hotspots.push_back(
        {.rect = track,
         .scrub =
             [=](Vec at) {
                 return scrollTo(static_cast<std::size_t>(std::round(
                     hidden * std::clamp((at.y - track.y - length / 2) / travel, 0.F, 1.F))));
             },
         .name = "Scroll",
         .knob = Hotspot::Knob{{track.x, track.y + length / 2},
                               {track.x, track.bottom() - length / 2},
                               static_cast<double>(first) / hidden,
                               std::max(1 / hidden, 0.001)}});
}

} // namespace turtlemaze
