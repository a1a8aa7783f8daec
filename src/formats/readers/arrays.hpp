#pragma once

#include "formats/readers/readers.hpp"

namespace turtlemaze {

/// Collects the arrays of a program or a JSON document, and lets those compete that could be its
/// maze.
struct Arrays {
    struct Array {
        std::vector<MadeRow> rows;
        bool isOfStrings = false; ///< else of arrays, with a symbol of `alphabet` for each value

        std::size_t cols() const { return rows.front().cells.size(); }
        double area() const { return static_cast<double>(rows.size() * cols()); }
        bool isEven() const;
    };

    void add(Array array);
    void enter(const TextLayout& around, Contest& contest,
               const std::optional<Header>& header = {}) const;

    Alphabet alphabet;
    std::vector<Array> found; ///< in the order of the file
};

/// Returns whether the layout is a JSON document with any array that could be a maze.
bool readJson(const TextLayout& layout, Contest& contest);

} // namespace turtlemaze
