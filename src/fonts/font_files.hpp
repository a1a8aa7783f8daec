#pragma once

#include "draw/scene/typeface.hpp"

#include <freetype/freetype.h>

#include <optional>

namespace turtlemaze {

/// A font of the system's that has `character`, for one that ours lack. Any thread may ask.
std::optional<Font> systemFontWith(char32_t character, bool isBold);

/// Opens one of our fonts, or one that was found so. Null if its file has gone.
FT_Face openFace(FT_Library library, Font font);

} // namespace turtlemaze
