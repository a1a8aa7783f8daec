#include "draw/maze/path_shown.hpp"

namespace turtlemaze {

std::optional<std::pair<Point, Point>> meetingIn(const Replay& replay) {
    const std::vector<Point>& path = replay.recording().trace().path;
    if (!replay.board().foundGoal)
        return std::nullopt;
    const auto second = std::ranges::partition_point(
        path, [&](Point square) { return !replay.board().isFromGoal(square); });
    return second == path.begin() || second == path.end()
               ? std::nullopt
               : std::optional(std::pair(second[-1], *second));
}

PathShown::PathShown(const Moment& moment, const SquareRange& visible) : m_moment(moment) {
    const Replay& replay = moment.replay;
    m_isWhole = replay.shape().holdsCalls() || (moment.travel() >= 1 && moment.traced >= 1);
    if (m_isWhole || !replay.board().foundGoal || moment.travel() < 1)
        return;
    const std::span path = replay.recording().trace().path;
    const auto count =
        static_cast<std::size_t>(std::ceil(static_cast<double>(path.size()) * moment.traced));
    for (const Point square : path.last(count))
        if (visible.contains(square))
            m_traced.insert(square);
}

bool PathShown::has(Point square) const {
    return m_isWhole ? m_moment.markAt(square).has(Mark::Path) : m_traced.contains(square);
}

} // namespace turtlemaze
