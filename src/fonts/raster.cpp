#include "fonts/raster.hpp"

#include "fonts/faces.hpp"

#include <freetype/ftoutln.h>

#include <algorithm>
#include <iterator>

namespace turtlemaze {

GlyphBitmap rasterise(const Glyph& glyph, float pixels, float shift) {
    constexpr float unitsPerPixel = 64;
    FT_Face face = Faces::ofThisThread()[glyph.font];
    // Light hinting sharpens horizontal strokes and leaves the widths as they were measured.
    if (FT_Set_Char_Size(face, 0, static_cast<FT_F26Dot6>(pixels * unitsPerPixel), 72, 72) != 0 ||
        FT_Load_Glyph(face, glyph.index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0)
        return {};
    FT_Outline_Translate(&face->glyph->outline, static_cast<FT_Pos>(shift * unitsPerPixel), 0);
    if (FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) != 0)
        return {};
    const FT_Bitmap& drawn = face->glyph->bitmap;
    GlyphBitmap bitmap{face->glyph->bitmap_left, -face->glyph->bitmap_top,
                       static_cast<int>(drawn.width), static_cast<int>(drawn.rows)};
    for (int row = 0; row < bitmap.height; ++row)
        std::copy_n(drawn.buffer + row * drawn.pitch, bitmap.width,
                    std::back_inserter(bitmap.coverage));
    return bitmap;
}

} // namespace turtlemaze
