#include "support/tokens.hpp"

#include <algorithm>

namespace turtlemaze {

std::vector<std::int64_t> numbersOn(std::string_view line) {
    constexpr std::string_view separators = " \t,;()\"";
    std::vector<std::int64_t> numbers;
    for (std::size_t begin = line.find_first_not_of(separators); begin != std::string_view::npos;) {
        std::size_t end = line.find_first_of(separators, begin);
        // The x of a size such as "5x7" or "5 x 7".
        const std::size_t times = line.substr(0, end).find('x', begin);
        if (numbers.size() == 1 && times == begin &&
            line.find_first_of("0123456789", begin) != std::string_view::npos) {
            begin = line.find_first_not_of(separators, begin + 1);
            continue;
        }
        end = numbers.empty() ? std::min(end, times) : end;
        const std::optional<std::int64_t> number = parseInteger(line.substr(begin, end - begin));
        if (!number)
            return {};
        numbers.push_back(*number);
        begin = line.find_first_not_of(separators, end);
    }
    return numbers;
}

std::vector<std::string> tokensOn(std::string_view line) {
    const auto kindOf = [](char letter) {
        return letter >= 'a' && letter <= 'z' ? 1 : letter >= '0' && letter <= '9' ? 2 : 0;
    };
    std::vector<std::string> tokens;
    char previous = ' ';
    for (const char letter : lowercase(line)) {
        if (letter == '0' && previous == '.' && !tokens.empty() &&
            kindOf(tokens.back().back()) == 2)
            continue; // 3.0 is 3
        if (kindOf(letter) != 0 && kindOf(letter) != kindOf(previous))
            tokens.emplace_back(kindOf(letter) == 2 && previous == '-' ? "-" : "");
        if (kindOf(letter) != 0)
            tokens.back() += letter;
        previous = letter;
    }
    return tokens;
}

} // namespace turtlemaze
