#include "draw/scene/typeface.hpp"

#include "support/words.hpp"

#include <algorithm>
#include <cmath>

namespace turtlemaze {

namespace {

/// How many characters of `text` fit in `width`.
std::size_t charactersThatFit(std::u32string_view text, const TextStyle& style, float width) {
    constexpr float roundingSlack = 0.01F;
    std::size_t count = 0;
    for (float x = 0; count < text.size(); ++count) {
        x += hostTypesetter().glyphFor(text[count], style.font).advance * style.size;
        if (x > width + roundingSlack)
            break;
    }
    return count;
}

} // namespace

std::vector<Glyph> layOut(std::string_view text, const TextStyle& style) {
    std::vector<Glyph> glyphs;
    float x = 0;
    for (const char32_t character : hostTypesetter().inVisualOrder(decodeUtf8(text))) {
        Glyph glyph = hostTypesetter().glyphFor(character, style.font);
        glyph.x = x;
        glyph.advance *= style.size;
        x += glyph.advance;
        glyphs.push_back(glyph);
    }
    return glyphs;
}

float textWidth(std::string_view text, const TextStyle& style) {
    const std::vector<Glyph> glyphs = layOut(text, style);
    return glyphs.empty() ? 0 : glyphs.back().x + glyphs.back().advance;
}

float sizeToFit(std::string_view text, float width, Font font) {
    return std::floor(width / textWidth(text, {1, {}, font}));
}

std::string elided(std::string_view text, const TextStyle& style, float width) {
    const std::u32string characters = decodeUtf8(text);
    if (charactersThatFit(characters, style, width) == characters.size())
        return encodeUtf8(characters);
    const float room = width - textWidth("…", style);
    return room < 0
               ? ""
               : encodeUtf8(characters.substr(0, charactersThatFit(characters, style, room))) + "…";
}

std::vector<std::string> wrapped(std::string_view text, const TextStyle& style, float width,
                                 std::size_t mostLines) {
    const std::u32string characters = decodeUtf8(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = characters; !rest.empty();) {
        std::size_t length = std::max<std::size_t>(1, charactersThatFit(rest, style, width));
        if (length == rest.size() || lines.size() + 1 >= mostLines) {
            lines.push_back(elided(encodeUtf8(rest), style, width));
            break;
        }
        // "(3, 4)" reads badly across two lines.
        std::size_t space = rest.rfind(' ', length);
        if (space != std::u32string_view::npos && space > 1 && rest[space - 1] == ',' &&
            rest[space - 2] >= '0' && rest[space - 2] <= '9')
            space = rest.rfind(' ', space - 1);
        if (space != std::u32string_view::npos && space > 0)
            length = space;
        lines.push_back(encodeUtf8(rest.substr(0, length)));
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(' ', length)));
    }
    return lines;
}

} // namespace turtlemaze
