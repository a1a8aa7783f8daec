#pragma once

#include "draw/scene/typeface.hpp"

#include <freetype/freetype.h>

#include <cstdint>
#include <unordered_map>

namespace turtlemaze {

/// The fonts that one thread has opened, and the glyphs that it has looked up.
class Faces {
public:
    Faces();
    Faces(const Faces&) = delete;
    Faces& operator=(const Faces&) = delete;
    ~Faces() { FT_Done_FreeType(m_library); }

    /// FreeType's faces may not be shared between threads.
    static Faces& ofThisThread();

    FT_Face operator[](Font font);

    /// The glyph for `character` at size 1.
    const Glyph& glyphFor(char32_t character, Font wanted);

private:
    FT_Library m_library = nullptr;
    std::unordered_map<Font, FT_Face> m_faces;
    std::unordered_map<std::uint32_t, Glyph> m_glyphs;
};

} // namespace turtlemaze
