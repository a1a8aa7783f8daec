#pragma once

#include "draw/scene/typeface.hpp"

#include <cstdint>
#include <vector>

namespace turtlemaze {

/// A glyph's coverage of the pixels around its origin.
struct GlyphBitmap {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage;
};

/// Draws `glyph` at a size of `pixels`, moved right by `shift`, a fraction of a pixel.
GlyphBitmap rasterise(const Glyph& glyph, float pixels, float shift);

} // namespace turtlemaze
