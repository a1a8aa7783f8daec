#pragma once

#include "formats/reading.hpp"
#include "formats/text/text.hpp"
#include "support/tokens.hpp"

namespace turtlemaze {

/// The note for a header whose `claim`, such as "5 by 7", is not the size of `reading`.
Diagnostic noteOnWrongSize(int line, std::string_view claim, const Reading& reading);

/// What the lines around a grid say: its size, and where its start and goals are.
class Header {
public:
    using Pair = std::array<std::int64_t, 2>;

    /// Takes in a line of bare numbers: a size first, then a start and goals.
    void addNumbers(std::string_view text, int line);

    /// Takes in a line of words. Returns whether it gave a start or goal, as in "start: 1, 1".
    bool addWords(std::string_view text);

    const std::vector<std::int64_t>& numbers() const { return m_numbers; }
    std::string declaredSize() const; ///< "5 by 7", or "5"
    bool givesSize(std::int64_t rows, std::int64_t cols) const;

    /// Checks the size against `reading`, and gives it the ends that it does not mark itself.
    void applyTo(Reading& reading, const ReadOptions& options) const;

private:
    std::vector<std::int64_t> m_numbers;
    int m_firstLine = 0;
    std::optional<Pair> m_start;
    std::vector<Pair> m_goals;
};

} // namespace turtlemaze
