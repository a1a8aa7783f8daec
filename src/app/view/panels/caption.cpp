#include "app/view/panels/panels.hpp"

namespace turtlemaze {

std::string capitalised(std::string words) {
    if (!words.empty() && words.front() >= 'a' && words.front() <= 'z')
        words.front() = static_cast<char>(words.front() - 'a' + 'A');
    return words;
}

void drawCaption(Frame& frame, Rect& area, const Caption& caption) {
    frame.say(caption.headline);
    frame.say(caption.sentence);
    const bool isNarrow = area.width < 640;
    const float larger = frame.app.isOn(Command::Present) ? 3 : 0;
    Rect rect = area.takeBottom((isNarrow ? 62.F : 48.F) + 3 * larger + caption.extraHeight, 8);
    if (caption.headline.empty()) {
        TextStyle style{(isNarrow ? 14.F : 17.F) + larger, frame.palette.text};
        while (style.size > 11 &&
               paragraphHeight(caption.sentence, style, rect.width) > rect.height)
            --style.size;
        rect.takeTop(std::max(
            0.F,
            std::floor((rect.height - paragraphHeight(caption.sentence, style, rect.width)) / 2)));
        frame.scene.paragraph(rect, caption.sentence, style);
        return;
    }
    Rect top = rect.takeTop(26);
    if (caption.button)
        takeButton(frame, top, *caption.button);
    const float size =
        std::clamp(sizeToFit(caption.headline, top.width, Font::Bold), 11.F, 18.F + larger);
    frame.scene.text(top, caption.headline, {size, caption.color, Font::Bold});
    TextStyle style{(isNarrow ? 13.F : 14.F) + larger,
                    mix(frame.palette.text, frame.palette.muted, 0.5F)};
    while (style.size > 10 && paragraphHeight(caption.sentence, style, rect.width) > rect.height)
        --style.size;
    frame.scene.paragraph(rect, caption.sentence, style);
}

} // namespace turtlemaze
