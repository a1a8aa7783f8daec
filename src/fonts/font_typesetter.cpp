#include "draw/scene/typeface.hpp"
#include "fonts/faces.hpp"

#ifdef TURTLEMAZE_WITH_FRIBIDI
#include <fribidi.h>
#endif

#include <algorithm>
#include <vector>

namespace turtlemaze {

namespace {

/// Sets text in the fonts that are compiled in, and in the system's for what those lack.
class FontTypesetter : public Typesetter {
public:
    Glyph glyphFor(char32_t character, Font font) const override {
        return Faces::ofThisThread().glyphFor(character, font);
    }
    std::u32string inVisualOrder(std::u32string text) const override;
};

std::u32string FontTypesetter::inVisualOrder(std::u32string text) const {
#ifdef TURTLEMAZE_WITH_FRIBIDI
    constexpr char32_t firstHebrew = 0x590;
    constexpr char32_t lastArabic = 0x8FF;
    if (std::ranges::none_of(text,
                             [](char32_t one) { return one >= firstHebrew && one <= lastArabic; }))
        return text;
    const std::vector<FriBidiChar> logical(text.begin(), text.end());
    std::vector<FriBidiChar> visual(logical.size());
    FriBidiParType direction = FRIBIDI_PAR_LTR; // of the interface around it
    if (fribidi_log2vis(logical.data(), static_cast<FriBidiStrIndex>(logical.size()), &direction,
                        visual.data(), nullptr, nullptr, nullptr) == 0)
        return text;
    std::erase(visual, FRIBIDI_CHAR_FILL); // where two letters became one
    text.assign(visual.begin(), visual.end());
#endif
    return text;
}

} // namespace

const Typesetter& hostTypesetter() {
    static const FontTypesetter typesetter;
    return typesetter;
}

} // namespace turtlemaze
