#pragma once

#include "draw/scene/color.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// In the order of fonts/CMakeLists.txt. Higher numbers are fonts of the system's.
enum class Font : std::uint16_t { Text, Bold, Code, CodeBold };

struct TextStyle {
    float size = 14;
    Color color;
    Font font = Font::Text;
};

/// One character of a line of text.
struct Glyph {
    Font font; ///< another than was asked for, if that lacks the character
    std::uint32_t index;
    float x;
    float advance;
    char32_t character;
};

/// What a host knows of its fonts. The layout of text is built on this alone, so it comes out the
/// same on the screen and on paper. Any thread may ask.
class Typesetter {
public:
    virtual ~Typesetter() = default;

    /// The glyph for `character` at size 1.
    virtual Glyph glyphFor(char32_t character, Font font) const = 0;
    /// `text` in the order in which it is drawn, with Arabic letters in their joined forms.
    virtual std::u32string inVisualOrder(std::u32string text) const = 0;
};

/// The core leaves this undefined, and each host links one: the desktop's is in fonts/.
const Typesetter& hostTypesetter();

/// The glyphs of the UTF-8 `text` from left to right, with Hebrew and Arabic as they are read.
std::vector<Glyph> layOut(std::string_view text, const TextStyle& style);
float textWidth(std::string_view text, const TextStyle& style);
/// The largest whole size at which `text` is no wider than `width`.
float sizeToFit(std::string_view text, float width, Font font = Font::Text);

/// `text`, cut short with an ellipsis if it is wider than `width`.
std::string elided(std::string_view text, const TextStyle& style, float width);

/// `text` broken into lines no wider than `width`; the last of `mostLines` is elided.
std::vector<std::string> wrapped(std::string_view text, const TextStyle& style, float width,
                                 std::size_t mostLines);

} // namespace turtlemaze
