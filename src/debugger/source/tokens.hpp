#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

using Tokens = std::vector<std::string>;

/// The tokens on each line of Python or C++, without comments. A literal has single quotes.
std::vector<Tokens> tokensByLine(std::string_view source, bool isPython);

bool isName(std::string_view token);

/// What a line of a search can be about, going by its names and literals. Each is a bit.
struct Theme {
    enum Bit : unsigned {
        Wall = 1,
        Crumb = 2,
        Dead = 4,
        Path = 8,
        Goal = 16,
        Open = 32, ///< neither wall nor visited
        Bounds = 64,
    };
};

unsigned themesOf(std::string_view token);

enum class Axis { Neither, Row, Col };

/// What a name such as `next_row`, `c` or `getY` stands for.
Axis axisOf(std::string_view name);

} // namespace turtlemaze
