#pragma once

#include "draw/scene/viewport.hpp"
#include "replay/moment.hpp"

#include <set>

namespace turtlemaze {

/// The two squares of the path between which a search from both ends has met, once it has.
std::optional<std::pair<Point, Point>> meetingIn(const Replay& replay);

/// The squares that show as path at a moment. A recursion lays its path a step at a time; any other
/// search lays it in its last step, and it is then traced from the goal back, parent by parent.
class PathShown {
public:
    PathShown(const Moment& moment, const SquareRange& visible);

    bool has(Point square) const;

private:
    const Moment& m_moment;
    bool m_isWhole;
    std::set<Point, bool (*)(Point, Point)> m_traced{readsBefore};
};

} // namespace turtlemaze
