#pragma once

#include "students/judge/key/variants.hpp"
#include "students/judge/key/visits.hpp"

namespace turtlemaze {

/// How far a student's visits follow one variant, in the form that suits them best.
struct ListFit {
    std::size_t agreed = 0; ///< how many entries, from the first, the variant explains
    bool isWhole = false;
    bool leavesOutStart = false;
    bool explainsRepeats = false;      ///< so that they show its order too
    std::optional<Point> expected;     ///< after those; nothing if the search is over
    std::vector<std::string> harmless; ///< differences of print

    bool operator<(const ListFit& other) const {
        return std::pair(isWhole, agreed) < std::pair(other.isWhole, other.agreed);
    }
};

ListFit fitList(const Maze& maze, const Visits& visits, const Variant& variant);

/// Restates a fit of the first visits alone for the whole list.
ListFit withExtras(ListFit fit, const Visits& visits, const Search& search);

/// Where a student's marks differ from one variant's. The start and the goals may show anything.
struct MarksFit {
    std::vector<Point> extra; ///< marked, but should not be
    std::vector<Point> missing;

    std::size_t differences() const { return extra.size() + missing.size(); }
};

MarksFit fitMarks(const Maze& maze, const Shading& shading, std::span<const Point> expected);

/// Whether the marks are on just these `squares`, which are all different. With a `symbol`, only
/// marks of that one count.
bool marksExactly(const Maze& maze, const Shading& shading, std::span<const Point> squares,
                  int symbol = 0);

} // namespace turtlemaze
