#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

// What characters and words usually stand for in mazes. Names are UTF-8, in lower case.

enum class Looks { Wall, Floor, Neutral };

/// Whether `name` is one of + - | or a box-drawing character.
bool isLineWork(std::string_view name);

Looks looksOf(std::string_view name);

/// Whether `name` is one of the characters that solutions are drawn with.
bool isPathMark(std::string_view name);

/// Names that mark a start or a goal, the likeliest first.
struct EndNames {
    bool isStart;
    bool isUsual; ///< so common that taking it this way is no guess
    std::vector<std::string_view> names;
};
/// In the order in which they are tried.
const std::vector<EndNames>& endNames();

bool isEndName(std::string_view name);

/// For a maze's only two lone symbols, in the order of their names: whether the first is the start.
/// Nothing if endNames knows better.
std::optional<bool> orderOfEnds(const std::string& first, const std::string& second);

/// The sides of its cell that a character's lines reach.
struct Arms {
    bool up = false;
    bool down = false;
    bool left = false;
    bool right = false;

    bool isVertical() const { return up || down; }
    bool isHorizontal() const { return left || right; }
};

/// For | - _ = and the box-drawing characters. Anything else has none.
Arms armsOf(char32_t character);

} // namespace turtlemaze
