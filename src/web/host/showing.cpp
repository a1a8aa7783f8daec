#include "web/host/showing.hpp"

#include "app/controls.hpp"
#include "loading/file_names.hpp"
#include "web/host/painting.hpp"
#include "web/host/script.hpp"

#include <algorithm>

namespace turtlemaze {

static Script inPixels(Rect rect, float scale) {
    return objectOf({{"x", rect.x * scale},
                     {"y", rect.y * scale},
                     {"width", rect.width * scale},
                     {"height", rect.height * scale}});
}

static Script describe(const Control& control, const Interface& interface) {
    constexpr std::array kinds = {"button", "slider", "board"};
    const Hotspot& hotspot = *control.hotspot;
    const float scale = interface.app().display().appearance().scale();
    Script described = objectOf({{"id", control.id},
                                 {"kind", Script(kinds[control.kind])},
                                 {"name", hotspot.name},
                                 {"tooltip", hotspot.tooltip},
                                 {"isOn", hotspot.isOn},
                                 {"box", inPixels(hotspot.rect, scale)}});
    if (hotspot.knob)
        described.set("share", hotspot.knob->share);
    if (const std::optional<Point> square = interface.squarePointedAt(hotspot)) {
        const Maze& maze = *interface.app().panes().maze();
        const char* what = maze.isWall(*square)      ? "wall"
                           : maze.isGoal(*square)    ? "goal"
                           : maze.start() == *square ? "start"
                                                     : "floor";
        described.set("cursor",
                      objectOf({{"box", inPixels(hotspot.pans->rectOf(*square), scale)},
                                {"words", fmt::format("{}, {}", toString(*square), what)}}));
    }
    return described;
}

static Script coloursOf(const Palette& palette) {
    const auto hex = [](Color color) {
        return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
    };
    return objectOf({{"background", hex(palette.background)},
                     {"card", hex(palette.card)},
                     {"row", hex(palette.row)},
                     {"border", hex(palette.border)},
                     {"text", hex(palette.text)},
                     {"muted", hex(palette.muted)},
                     {"accent", hex(palette.accent)},
                     {"on-accent", hex(palette.onAccent)},
                     {"accent-wash", hex(palette.accentWash)},
                     {"lit", hex(palette.litLine)},
                     {"error", hex(palette.error)},
                     {"error-wash", hex(palette.errorWash)}});
}

/// The listing, the stack, the help and whatever else is written, in the order of drawing.
static Script wordsIn(const WindowPicture& picture) {
    constexpr float rulers = 32;
    // The bare numbers on a maze and its rulers say nothing without their places.
    const auto isOfMaze = [&](const Label& label) {
        return label.text.find_first_not_of("0123456789.") == std::string::npos &&
               std::ranges::any_of(picture.hotspots, [&](const Hotspot& hotspot) {
                   const Rect maze = hotspot.pans ? hotspot.pans->frame() : Rect();
                   return hotspot.pans && Rect{maze.x - rulers, maze.y - rulers,
                                               maze.width + rulers, maze.height + rulers}
                                              .contains(label.baseline);
               });
    };
    Script words = Script::array();
    for (const Shape& shape : picture.scene.shapes)
        if (const auto* label = std::get_if<Label>(&shape); label != nullptr && !isOfMaze(*label))
            words.call<void>("push", label->text);
    return words;
}

void showPicture(Interface& interface) {
    const App& app = interface.app();
    const Appearance& appearance = app.display().appearance();
    const WindowPicture& picture = interface.picture();
    Script controls = Script::array();
    for (const Control& control : controlsOf(picture))
        controls.call<void>("push", describe(control, interface));
    const std::optional<LitLine>& lit = picture.telling.litLine;
    const bool isPlaying = app.panes().playback().isPlaying();
    tellPage("picture",
             {{"bitmap", paintToBitmap(picture.scene, appearance.size() * appearance.scale(),
                                       appearance.scale(), appearance.palette().background)},
              {"title", app.title()},
              {"controls", controls},
              {"narration", picture.telling.narration},
              {"notice", noticeOf(app)},
              {"words", isPlaying ? Script::array() : wordsIn(picture)},
              {"litLine", lit ? objectOf({{"file", fileNameOf(lit->file)},
                                          {"number", lit->number},
                                          {"isFault", lit->isFault}})
                              : Script::undefined()},
              {"theme", std::string(appearance.palette().name)},
              {"colours", coloursOf(appearance.palette())},
              {"isPlaying", isPlaying},
              {"isPresenting", appearance.isPresenting()},
              {"isTyping", app.overlays().typing().isOpen()}});
}

} // namespace turtlemaze
