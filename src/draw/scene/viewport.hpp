#pragma once

#include "draw/scene/geometry.hpp"
#include "maze/maze.hpp"

#include <optional>

namespace turtlemaze {

/// The middle of `square`, in squares from the maze's corner.
inline Vec middleOf(Point square) {
    return {static_cast<float>(square.x()) + 0.5F, static_cast<float>(square.y()) + 0.5F};
}

/// What it takes to place a maze, without the maze.
struct MazeShape {
    int rows = 1;
    int cols = 1;
    bool thinWalls = false;

    static MazeShape of(const Maze& maze) {
        return {maze.rows(), maze.cols(), maze.style().thinWalls};
    }
};

/// A block of squares: the first row and column, and one past the last.
struct SquareRange {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;

    std::size_t area() const { return static_cast<std::size_t>(bottom - top) * (right - left); }
    bool contains(Point square) const {
        return square.row() >= top && square.row() < bottom && square.col() >= left &&
               square.col() < right;
    }

    /// Calls `visit` with each square, in reading order.
    template <typename Visit>
    void forEach(Visit visit) const {
        for (int row = top; row < bottom; ++row)
            for (int col = left; col < right; ++col)
                visit(Point::at(row, col));
    }
};

/// Where a maze's squares fall in an area of the screen or page.
class Viewport {
public:
    /// `focus`, in squares from the maze's corner, lands in the middle of `area`. Squares are
    /// `side` wide, or just large enough to fill the area. Edges fall on multiples of `pixel`.
    Viewport(MazeShape shape, Rect area, float pixel, double side, Vec focus);

    /// The whole maze, centred.
    Viewport(MazeShape shape, Rect area, float pixel);

    MazeShape shape() const { return m_shape; }
    Rect area() const { return m_area; }
    float pixel() const { return m_pixel; }
    float side() const { return static_cast<float>(m_side); }

    double fittingSide() const;

    /// How much of each side of a thin wall's square is given to the cell next to it.
    float wallInset() const;

    /// The part of the area that the maze covers.
    Rect frame() const;

    /// The squares that show, and one more all round.
    SquareRange visible() const;

    /// Converts between the screen and squares from the maze's corner, fractions included.
    Vec toScreen(Vec squares) const {
        return {static_cast<float>(m_left + squares.x * m_side),
                static_cast<float>(m_top + squares.y * m_side)};
    }

    Vec toSquares(Vec screen) const {
        return {static_cast<float>((screen.x - m_left) / m_side),
                static_cast<float>((screen.y - m_top) / m_side)};
    }

    Vec centreOf(Point square) const { return toScreen(middleOf(square)); }

    Rect rectOf(Point square) const;

    std::optional<Point> squareAt(Vec screen) const;

    /// The room for a mark on `square`: with thin walls, cells have more than the gaps between.
    float roomAt(Point square) const;

    /// The size nearest to `size` that can be centred on a square in whole pixels.
    float snapped(float size) const;

private:
    MazeShape m_shape;
    Rect m_area;
    float m_pixel;
    double m_side;
    double m_left; // doubles, since far from the corner a float is too coarse for a pixel
    double m_top;
};

} // namespace turtlemaze
