#pragma once

#include "students/reading/student_output.hpp"

namespace turtlemaze {

// The words that students print. They only ever hint: a result is known by its squares.

constexpr bool isLetter(char symbol) {
    return (symbol | ' ') >= 'a' && (symbol | ' ') <= 'z';
}

constexpr bool isDigit(char symbol) {
    return symbol >= '0' && symbol <= '9';
}

/// Calls `visit` on the beginning of each run of letters in `text`, in lower case.
template <typename Visit>
void forEachWord(std::string_view text, Visit visit) {
    std::array<char, 16> word{};
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::size_t length = 0;
        for (; at < text.size() && isLetter(text[at]); ++at)
            if (length < word.size())
                word[length++] = static_cast<char>(text[at] | ' ');
        if (length > 0)
            visit(std::string_view(word.data(), length));
    }
}

bool beginsLike(std::string_view word, std::initializer_list<std::string_view> stems);

/// The direction that a whole word names.
std::optional<Direction> directionNamed(std::string_view word);

Topic topicOf(std::string_view label);

} // namespace turtlemaze
