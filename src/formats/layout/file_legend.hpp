#pragma once

#include "formats/read_options.hpp"
#include "formats/text/text.hpp"

namespace turtlemaze {

/// One thing that a file says about a symbol of its own: "g = 5", "# - wall", "; cost w 20".
struct LegendEntry {
    std::string name;
    Role role = Role::Cost;
    std::string cost; ///< as it is written, which need not be a cost that a maze can have
    int line = 0;
    int column = 0;        ///< of the cost
    bool saysCost = false; ///< in so many words, so that it cannot be a size or a coordinate
    bool isRemark = false; ///< on a line that begins with a semicolon
};
using FileLegend = std::vector<LegendEntry>;

/// The entries on `line`; none if it is no line of a legend.
FileLegend legendOn(const TextLine& line, const Alphabet& alphabet);

/// The entries near the top and the bottom of a file.
FileLegend findLegend(Lines lines, const Alphabet& alphabet);

} // namespace turtlemaze
