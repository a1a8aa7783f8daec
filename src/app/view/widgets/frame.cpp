#include "app/view/widgets/frame.hpp"

namespace turtlemaze {

void Frame::onClick(Rect rect, Action action, std::string tooltip) {
    hotspots.push_back(
        {rect, std::move(tooltip), [action = std::move(action)](Vec) { return action; }});
}

} // namespace turtlemaze
