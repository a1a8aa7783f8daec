#pragma once

#include "students/reading/student_output.hpp"

namespace turtlemaze {

/// The longest ending of `items` that goes round at least `leastRounds` times and has `leastItems`.
/// It takes time in proportion to the items: it is Knuth, Morris and Pratt's table, from the back.
template <typename Item>
std::optional<Loop> loopIn(std::span<const Item> items, std::size_t leastRounds,
                           std::size_t leastItems) {
    // A program that is stopped may end in half a line, and the shell adds its own.
    constexpr std::size_t ragged = 3;
    if (items.size() < leastItems + ragged)
        return std::nullopt;
    const std::size_t size = items.size() - ragged;
    const auto fromBack = [&](std::size_t index) { return items[size - 1 - index]; };
    std::optional<Loop> longest;
    std::vector<std::uint32_t> overlap(size);
    for (std::size_t length = 2; length <= size; ++length) {
        std::uint32_t shared = overlap[length - 2];
        while (shared > 0 && fromBack(shared) != fromBack(length - 1))
            shared = overlap[shared - 1];
        overlap[length - 1] = shared + (fromBack(shared) == fromBack(length - 1) ? 1 : 0);
        if (const std::size_t period = length - overlap[length - 1];
            length >= leastItems && length >= leastRounds * period)
            longest = {size - length, period, (length + ragged) / period};
    }
    return longest;
}

/// More rounds than a search makes by chance, and few enough to find in an output's first page.
std::optional<Loop> loopInSquares(std::span<const Point> squares);

} // namespace turtlemaze
