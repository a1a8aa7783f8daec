#include "draw/maze/marks.hpp"
#include "draw/maze/maze_picture.hpp"

namespace turtlemaze {

/// How much of the scan in `way` has played, from 0 to 1.
static float shareScanned(const Moment& moment, Direction way) {
    const auto [begin, end] = moment.replay.latest().phasesOfScan(way);
    return std::clamp((moment.phase - begin) / (end - begin), 0.F, 1.F);
}

void drawScans(Scene& scene, const MazeView& view) {
    const Step& step = view.moment->replay.latest();
    const Viewport& viewport = view.viewport;
    const MarkPainter painter(scene, view.palette, viewport);
    // In moves from the turtle, by Direction. A side scan shows once its diagonal has come so far.
    std::array<float, allDirections.size()> reach{};
    for (const ScanLine& scan : step.scans) {
        if (scan.from != step.square)
            continue;
        const Direction way = scan.from.directionTo(scan.to);
        const float share = shareScanned(*view.moment, way);
        reach[static_cast<int>(way)] = share * static_cast<float>(movesApart(scan.from, scan.to));
        const Vec from = viewport.centreOf(scan.from);
        if (share > 0)
            painter.scan(from, from + (viewport.centreOf(scan.to) - from) * share);
    }
    if (!view.isDetailed())
        return;
    for (const ScanLine& scan : step.scans)
        if (scan.from != step.square &&
            static_cast<float>(movesApart(step.square, scan.from)) <=
                reach[static_cast<int>(step.square.directionTo(scan.from))])
            painter.sideScan(viewport.centreOf(scan.from), viewport.centreOf(scan.to));
}

} // namespace turtlemaze
