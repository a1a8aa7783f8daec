#pragma once

#include "maze/point.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace turtlemaze {

/// A rectangle of values with a rim one square wide around it, so that a search can look at any
/// square's neighbours without checking bounds.
template <typename Value>
class Grid {
public:
    Grid() = default;

    /// A grid of `rows` by `cols`, filled with `fill`, rim included.
    Grid(int rows, int cols, Value fill = {})
        : m_rows(rows), m_stride(cols + 2), m_values((rows + 2) * m_stride, fill) {}

    int rows() const { return m_rows; }
    int cols() const { return static_cast<int>(m_stride) - 2; }

    /// The number of squares, without the rim.
    std::size_t area() const { return static_cast<std::size_t>(rows()) * cols(); }

    /// Whether `point` is inside the rim.
    bool contains(Point point) const {
        return point.row() >= 0 && point.row() < rows() && point.col() >= 0 && point.col() < cols();
    }

    /// The value at `point`, which may lie on the rim.
    Value& operator[](Point point) { return m_values[indexOf(point)]; }
    const Value& operator[](Point point) const { return m_values[indexOf(point)]; }

    /// The values of one row, without the rim.
    std::span<Value> row(int index) {
        return {&(*this)[Point::at(index, 0)], static_cast<std::size_t>(cols())};
    }
    std::span<const Value> row(int index) const {
        return {&(*this)[Point::at(index, 0)], static_cast<std::size_t>(cols())};
    }

    /// Sets every value, the rim's too.
    void fill(Value value) { std::fill(m_values.begin(), m_values.end(), value); }

    /// A grid of the same size that holds `convert(value)` for each value, the rim's too.
    template <typename Convert>
    auto map(Convert convert) const {
        Grid<decltype(convert(Value{}))> result(rows(), cols());
        std::transform(m_values.begin(), m_values.end(), &result[Point(-1, -1)], convert);
        return result;
    }

    bool operator==(const Grid&) const = default;

private:
    std::size_t indexOf(Point point) const {
        return (point.row() + 1) * m_stride + point.col() + 1;
    }

    int m_rows = 0;
    std::size_t m_stride = 2;
    std::vector<Value> m_values;
};

} // namespace turtlemaze
