#pragma once

#include "maze/point.hpp"
#include "support/large_array.hpp"

#include <memory>

namespace turtlemaze {

/// Asks for a grid whose values are about to be written.
struct Unfilled {};

/// A rectangle of plain values with a rim one square wide around it, so that a search can look at
/// any square's neighbours without checking bounds.
template <typename Value>
class Grid {
public:
    Grid() = default;

    /// A grid of `rows` by `cols`, filled with `value`, rim included.
    Grid(int rows, int cols, Value value = {})
        : m_rows(rows), m_stride(cols + 2), m_values((rows + 2) * m_stride) {
        fill(value);
    }

    int rows() const { return m_rows; }
    int cols() const { return static_cast<int>(m_stride) - 2; }

    /// The number of squares, without the rim.
    std::size_t area() const { return static_cast<std::size_t>(rows()) * cols(); }

    /// Whether `point` is inside the rim.
    bool contains(Point point) const {
        return point.row() >= 0 && point.row() < rows() && point.col() >= 0 && point.col() < cols();
    }

    /// The value at `point`, which may lie on the rim.
    Value& operator[](Point point) { return m_values.begin()[point.indexIn(m_stride)]; }
    const Value& operator[](Point point) const { return m_values.begin()[point.indexIn(m_stride)]; }

    /// A bit for each Direction in which the neighbour of `point`, a square inside the rim, passes
    /// `test`.
    template <typename Test>
    unsigned neighboursThat(Point point, Test test) const {
        const Value* centre = &(*this)[point];
        return test(*(centre - m_stride)) + 2 * test(centre[m_stride]) + 4 * test(centre[-1]) +
               8 * test(centre[1]);
    }

    /// The same for the four diagonals.
    template <typename Test>
    unsigned cornersThat(Point point, Test test) const {
        const Value* above = &(*this)[point] - m_stride;
        const Value* below = above + 2 * m_stride;
        return 16 * test(above[-1]) + 32 * test(above[1]) + 64 * test(below[-1]) +
               128 * test(below[1]);
    }

    /// Asks the processor to fetch the rows above and below `value`, ahead of a look at them.
    void prefetchAround(const Value& value) const {
        __builtin_prefetch(&value - m_stride);
        __builtin_prefetch(&value + m_stride);
    }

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
        Grid<decltype(convert(Value{}))> result(rows(), m_stride, Unfilled());
        std::transform(m_values.begin(), m_values.end(), &result[Point(-1, -1)], convert);
        return result;
    }

    bool operator==(const Grid& other) const {
        return m_stride == other.m_stride &&
               std::equal(m_values.begin(), m_values.end(), other.m_values.begin(),
                          other.m_values.end());
    }

private:
    template <typename>
    friend class Grid;
    Grid(int rows, std::size_t stride, Unfilled)
        : m_rows(rows), m_stride(stride), m_values((rows + 2) * m_stride) {}

    int m_rows = 0;
    std::size_t m_stride = 2;
    LargeArray<Value> m_values;
};

} // namespace turtlemaze
