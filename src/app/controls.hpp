#pragma once

#include "app/view/window_view.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

/// A hotspot as the keyboard and a screen reader meet it.
struct Control {
    enum Kind { Button, Slider, Board };

    std::string id; ///< the same from one picture to the next
    Kind kind;
    const Hotspot* hotspot;
};

/// All that have a name and are not behind a pop-up, in reading order.
std::vector<Control> controlsOf(const WindowPicture& picture);
/// The banner, question or passing remark that is up, as a screen reader is to say it.
std::string noticeOf(const App& app);

} // namespace turtlemaze
