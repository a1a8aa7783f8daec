#include "fonts/faces.hpp"

#include "fonts/font_files.hpp"

#include <freetype/ftadvanc.h>

#include <new>

namespace turtlemaze {

Faces::Faces() {
    if (FT_Init_FreeType(&m_library) != 0)
        throw std::bad_alloc();
}

Faces& Faces::ofThisThread() {
    thread_local Faces faces;
    return faces;
}

FT_Face Faces::operator[](Font font) {
    FT_Face& face = m_faces[font];
    if (face == nullptr)
        face = openFace(m_library, font);
    return face;
}

const Glyph& Faces::glyphFor(char32_t character, Font wanted) {
    const auto [entry, isNew] = m_glyphs.try_emplace(character * 4 + static_cast<unsigned>(wanted));
    if (isNew) {
        Font font = wanted;
        for (const Font other : {Font::Text, Font::Code})
            if (FT_Get_Char_Index((*this)[font], character) == 0)
                font = other;
        if (character > '~' && FT_Get_Char_Index((*this)[font], character) == 0)
            if (const auto found = systemFontWith(character, wanted == Font::Bold);
                found && (*this)[*found] != nullptr && FT_IS_SCALABLE((*this)[*found]))
                font = *found;
        FT_Face face = (*this)[font];
        const FT_UInt index = FT_Get_Char_Index(face, character);
        FT_Fixed advance = 0;
        FT_Get_Advance(face, index, FT_LOAD_NO_SCALE, &advance);
        entry->second = {font, index, 0,
                         static_cast<float>(advance) / static_cast<float>(face->units_per_EM),
                         character};
    }
    return entry->second;
}

} // namespace turtlemaze
