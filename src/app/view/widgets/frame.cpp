#include "app/view/widgets/frame.hpp"

namespace turtlemaze {

void Frame::say(std::string_view words) {
    if (!words.empty())
        telling.narration.append(telling.narration.empty() ? "" : " ").append(words);
}

Hotspot& Frame::onClick(Rect rect, Action action, std::string name, std::string tooltip) {
    return hotspots.emplace_back(
        Hotspot{.rect = rect,
                .tooltip = std::move(tooltip),
                .click = [action = std::move(action)](Vec) { return action; },
                .name = std::move(name)});
}

} // namespace turtlemaze
