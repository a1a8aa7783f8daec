#include "fonts/raster.hpp"
#include "helpers/helpers.hpp"

// Fontconfig loses a few bytes as it reads its settings.
extern "C" const char* __lsan_default_suppressions() { // NOLINT
    return "leak:libfontconfig";
}

namespace turtlemaze {

namespace {

TEST(Typeface, OtherScriptsComeFromTheSystemsFonts) {
    for (const char* text : {"迷路", "מבוך", "متاهة"}) {
        for (const Glyph& glyph : layOut(text, {})) {
            EXPECT_NE(glyph.index, 0U) << text; // which is the box
            EXPECT_GT(rasterise(glyph, 14, 0).width, 0) << text;
        }
    }
}

TEST(Typeface, HebrewRunsFromRightToLeft) {
#ifndef TURTLEMAZE_WITH_FRIBIDI
    GTEST_SKIP() << "Skipped: this build has no FriBidi.";
#endif
    std::u32string shown;
    for (const Glyph& glyph : layOut("a אב.txt", {}))
        shown += glyph.character;
    EXPECT_TRUE(shown == U"a \u05D1\u05D0.txt");
}

} // namespace

} // namespace turtlemaze
