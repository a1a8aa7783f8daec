#pragma once

#include "formats/draft.hpp"
#include "formats/text.hpp"

#include <array>

namespace turtlemaze {

/// What the lines around a grid say: its size, and where its start and goals are.
class Header {
public:
    using Pair = std::array<std::int64_t, 2>;

    /// Takes in a line of bare numbers: a size first, then a start and goals.
    void addNumbers(const TextLine& line);

    /// Takes in a line of words. Returns whether it gave a start or goal, as in "start: 1, 1".
    bool addWords(const TextLine& line);

    const std::vector<std::int64_t>& numbers() const { return m_numbers; }
    bool givesSize(std::int64_t rows, std::int64_t cols) const;

    /// Checks the size against `draft`, and gives it the ends that it does not mark itself.
    void applyTo(Draft& draft, const ReadOptions& options) const;

private:
    std::vector<std::int64_t> m_numbers;
    int m_firstLine = 0;
    std::optional<Pair> m_start;
    std::vector<Pair> m_goals;
};

/// The words, in lower case, and the whole numbers of a line, in their order.
std::vector<std::string> tokensOn(std::string_view line);

} // namespace turtlemaze
