#pragma once

#include "maze/point.hpp"

namespace turtlemaze {

/// Some of the neighbours of a square, in the order that the rules give.
class Neighbours {
public:
    struct Ways {
        std::array<Direction, 8> directions{};
        std::uint32_t count = 0;
    };

    struct Iterator {
        Point centre;
        const Direction* way;

        Point operator*() const { return centre.neighbour(*way); }
        void operator++() { ++way; }
        bool operator!=(Iterator other) const { return way != other.way; }
    };

    Neighbours(Point centre, const Ways& ways) : m_centre(centre), m_ways(ways) {}
    Iterator begin() const { return {m_centre, m_ways.directions.data()}; }
    Iterator end() const { return {m_centre, m_ways.directions.data() + m_ways.count}; }

private:
    Point m_centre;
    const Ways& m_ways;
};

} // namespace turtlemaze
