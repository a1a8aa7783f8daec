#include "app/controls.hpp"

#include <algorithm>
#include <map>

namespace turtlemaze {

std::vector<Control> controlsOf(const WindowPicture& picture) {
    std::vector<Control> controls;
    for (const Hotspot& hotspot : picture.hotspots) {
        if (hotspot.stopsWheel && hotspot.click) // the backdrop of a pop-up
            controls.clear();
        if (!hotspot.name.empty() && !hotspot.rect.isEmpty())
            controls.push_back({hotspot.name,
                                hotspot.pans   ? Control::Board
                                : hotspot.knob ? Control::Slider
                                               : Control::Button,
                                &hotspot});
    }
    std::ranges::stable_sort(
        controls, {}, [](const Control& control) { return control.hotspot->rect.centre().y; });
    // Those that stand about level make one row.
    for (auto first = controls.begin(); first != controls.end();) {
        const auto next = std::find_if(first, controls.end(), [&](const Control& control) {
            return control.hotspot->rect.centre().y > first->hotspot->rect.centre().y + 12;
        });
        std::stable_sort(first, next, [](const Control& one, const Control& other) {
            return one.hotspot->rect.x < other.hotspot->rect.x;
        });
        first = next;
    }
    std::map<std::string, int> seen;
    for (Control& control : controls) {
        // A name may end in a value, and Play turns into Pause: the focus must stay on both.
        const std::string& name = control.hotspot->name;
        const std::string stem =
            name == "Pause" ? "Play" : name.substr(0, name.find_first_of("0123456789"));
        control.id = fmt::format("{} {}", stem, ++seen[stem]);
    }
    return controls;
}

std::string noticeOf(const App& app) {
    if (const std::optional<Question>& question = app.question())
        return question->title + ' ' + question->text;
    const Messages& messages = app.messages();
    if (!messages.toast.empty() || !messages.banner)
        return messages.toast;
    std::string words = messages.banner->title + '.';
    for (const std::string& line : messages.banner->lines)
        words += ' ' + line;
    return words;
}

} // namespace turtlemaze
