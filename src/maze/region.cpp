#include "maze/region.hpp"

namespace turtlemaze {

Region Flood::pourFrom(Point source) {
    Region region;
    std::vector<Point> shore = {source};
    std::vector<Point> nextShore;
    m_dry[source] = Terrain::Wall;
    for (; !shore.empty(); shore.swap(nextShore)) {
        region = {region.size + shore.size(), shore.front()};
        nextShore.clear();
        for (const Point square : shore) {
            for (const Direction direction : compassOrder) {
                if (const Point next = square.neighbour(direction); isDry(next)) {
                    m_dry[next] = Terrain::Wall;
                    nextShore.push_back(next);
                }
            }
        }
    }
    return region;
}

Region largestRegion(const Grid<Terrain>& terrain) {
    Flood flood(terrain);
    Region largest;
    for (int row = 0; row < terrain.rows(); ++row)
        for (int col = 0; col < terrain.cols(); ++col)
            if (flood.isDry(Point::at(row, col)))
                if (const Region region = flood.pourFrom(Point::at(row, col));
                    region.size > largest.size)
                    largest = region;
    return largest;
}

} // namespace turtlemaze
