#include "cli/values.hpp"

namespace turtlemaze {

std::pair<int, int> parseSize(const std::string& value) {
    const std::vector<std::int64_t> numbers = numbersOn(lowercase(value));
    if (numbers.size() != 2)
        throw Error("--size takes ROWSxCOLS, such as 21x31, not '{}'.", value);
    checkSize(numbers[0], numbers[1]);
    return {static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
}

StepRange parseSteps(const std::string& value) {
    if (value == "all")
        return {0, SIZE_MAX};
    const std::size_t dash = value.find_first_of("-:.");
    const std::size_t rest = value.find_first_not_of("-:.", dash);
    const std::optional<std::int64_t> first = parseInteger(value.substr(0, dash));
    const std::optional<std::int64_t> last = dash == std::string::npos ? first
                                             : rest == std::string::npos
                                                 ? INT64_MAX
                                                 : parseInteger(value.substr(rest));
    if (!first || !last || *last < *first)
        throw Error("--steps takes FIRST-LAST, such as 0-20, or all; '{}' is not that.", value);
    return {static_cast<std::size_t>(*first), static_cast<std::size_t>(*last)};
}

} // namespace turtlemaze
