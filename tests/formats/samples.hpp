#pragma once

#include "formats/formats.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

/// A file that draws a known maze, which `expected` gives in the turtle format's characters.
struct Sample {
    std::string name;
    std::string format;
    std::string text;
    std::vector<std::string> expected;
    bool isGuessed;
};

const std::vector<Sample>& formatSamples();

/// A maze with all its goals marked, a string a row.
std::vector<std::string> rowsOf(const Maze& maze);

} // namespace turtlemaze
