#pragma once

#include "maze/point.hpp"
#include "trace/mark.hpp"

#include <bit>

namespace turtlemaze {

/// A square beside another, with what is known of it from having looked there.
struct Neighbour : Point {
    Direction way;
    SearchMark* mark;
};

/// One of the ways in which a search looks.
struct Look {
    Direction way;
    Point::Move move;
    std::ptrdiff_t inGrid; ///< from one square's mark to the next one's
};

/// Some of the neighbours of a square, in the order that the rules give.
class Neighbours {
public:
    /// `chosen` has a bit for each of `looks`.
    Neighbours(Point centre, SearchMark* mark, const Look* looks, unsigned chosen)
        : m_centre(centre), m_mark(mark), m_looks(looks), m_chosen(chosen) {}

    // It is its own iterator, which uses the neighbours up.
    Neighbours begin() const { return *this; }
    static std::default_sentinel_t end() { return {}; }
    bool operator!=(std::default_sentinel_t) const { return m_chosen != 0; }
    void operator++() { m_chosen &= m_chosen - 1; }
    Neighbour operator*() const {
        const Look& look = m_looks[std::countr_zero(m_chosen)];
        return {m_centre + look.move, look.way, m_mark + look.inGrid};
    }

private:
    Point m_centre;
    SearchMark* m_mark;
    const Look* m_looks;
    unsigned m_chosen;
};

} // namespace turtlemaze
