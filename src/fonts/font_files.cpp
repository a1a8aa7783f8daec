#include "fonts/font_files.hpp"

#include "support/embedded.hpp"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <memory>
#include <mutex>

namespace turtlemaze {

namespace {

struct FontFile {
    std::string path;
    int index = 0; ///< among the faces in it

    bool operator==(const FontFile&) const = default;
};

// They are numbered after our own, in the order in which they were first needed.
std::mutex fontFilesMutex;
std::vector<FontFile> fontFiles;

std::optional<FontFile> askFontconfig(char32_t character, bool isBold) {
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    const std::string name =
        fmt::format("sans-serif:{}:outline=true:color=false:charset={:x}",
                    isBold ? "bold" : "medium", static_cast<std::uint32_t>(character));
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())),
                         FcPatternDestroy);
    if (!wanted)
        return std::nullopt;
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const Pattern match(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);
    FcChar8* path = nullptr;
    FcCharSet* characters = nullptr;
    FontFile file;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetCharSet(match.get(), FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcCharSetHasChar(characters, character) == FcFalse)
        return std::nullopt;
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &file.index);
    file.path = reinterpret_cast<const char*>(path);
    return file;
}

} // namespace

std::optional<Font> systemFontWith(char32_t character, bool isBold) {
    const std::lock_guard lock(fontFilesMutex);
    const std::optional<FontFile> file = askFontconfig(character, isBold);
    if (!file)
        return std::nullopt;
    const std::size_t known = std::ranges::find(fontFiles, *file) - fontFiles.begin();
    if (known == fontFiles.size())
        fontFiles.push_back(*file);
    return static_cast<Font>(embeddedFonts().size() + known);
}

FT_Face openFace(FT_Library library, Font font) {
    const auto number = static_cast<std::size_t>(font);
    FT_Face face = nullptr;
    if (number >= embeddedFonts().size()) {
        const std::lock_guard lock(fontFilesMutex);
        const FontFile& file = fontFiles[number - embeddedFonts().size()];
        return FT_New_Face(library, file.path.c_str(), file.index, &face) == 0 ? face : nullptr;
    }
    const std::string_view bytes = embeddedFonts()[number].bytes;
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &face) != 0)
        throw std::bad_alloc();
    return face;
}

} // namespace turtlemaze
