#pragma once

#include <algorithm>
#include <cmath>

namespace turtlemaze {

/// A place or a distance on the screen or page. y grows downwards.
struct Vec {
    float x = 0;
    float y = 0;

    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(float factor) const { return {x * factor, y * factor}; }
    bool operator==(const Vec&) const = default;

    float length() const { return std::hypot(x, y); }
    Vec rotated(float radians) const {
        return {x * std::cos(radians) - y * std::sin(radians),
                x * std::sin(radians) + y * std::cos(radians)};
    }
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static Rect around(Vec centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    Vec centre() const { return {x + width / 2, y + height / 2}; }
    bool isEmpty() const { return width <= 0 || height <= 0; }
    bool contains(Vec point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    bool operator==(const Rect&) const = default;

    Rect inset(float sides, float ends) const {
        return {x + sides, y + ends, std::max(0.F, width - 2 * sides),
                std::max(0.F, height - 2 * ends)};
    }
    Rect inset(float all) const { return inset(all, all); }

    Rect overlap(const Rect& other) const;

    // Layout is done by cutting: each of these returns a strip, and removes it and then `gap`.

    Rect takeTop(float size, float gap = 0);
    Rect takeLeft(float size, float gap = 0);
    Rect takeBottom(float size, float gap = 0);
    Rect takeRight(float size, float gap = 0);
};

} // namespace turtlemaze
