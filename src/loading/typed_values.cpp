#include "loading/typed_values.hpp"

#include "maze/maze.hpp"
#include "support/error.hpp"
#include "support/tokens.hpp"
#include "support/words.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace turtlemaze {

std::string oneOf(std::string_view flag, const std::string& value,
                  const std::vector<std::string>& choices) {
    if (std::find(choices.begin(), choices.end(), lowercase(value)) == choices.end())
        throw Error("{} takes {}, not '{}'.", flag, listed(choices, "or"), value);
    return lowercase(value);
}

bool parseSwitch(std::string_view flag, const std::string& value) {
    const std::string word = lowercase(value);
    if (!isOneOf(word, {"", "on", "yes", "true", "1", "off", "no", "false", "0"}))
        throw Error("{} takes on or off, not '{}'.", flag, value);
    return !isOneOf(word, {"off", "no", "false", "0"});
}

double parseNumber(std::string_view flag, const std::string& value, double least, double most) {
    char* end = nullptr;
    const double number = std::strtod(value.c_str(), &end);
    if (value.empty() || *end != '\0' || !(number >= least && number <= most))
        throw Error("{} takes a number from {} to {}, not '{}'.", flag, least, most, value);
    return number;
}

std::uint64_t parseCount(std::string_view flag, const std::string& value, std::uint64_t least,
                         std::uint64_t most) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
    if (error != std::errc() || end != value.data() + value.size() || number < least ||
        number > most)
        throw Error("{} takes a whole number from {}{}, not '{}'.", flag, least,
                    most == UINT64_MAX ? " up" : " to " + grouped(most), value);
    return number;
}

Point parseSquare(std::string_view flag, const std::string& value) {
    const std::vector<std::int64_t> numbers = numbersOn(value);
    if (numbers.size() != 2)
        throw Error("{} takes ROW,COL, counted from 0, such as 1,1; '{}' is not that.", flag,
                    value);
    if (std::min(numbers[0], numbers[1]) < 0 || std::max(numbers[0], numbers[1]) >= maxSide)
        throw Error("{} {} is outside the maze. Rows and columns count from 0.", flag, value);
    return Point::at(static_cast<int>(numbers[0]), static_cast<int>(numbers[1]));
}

} // namespace turtlemaze
