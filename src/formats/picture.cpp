// A PNG, BMP or JPEG picture: dark is wall; light, transparent and coloured are floor.
#include "formats/lattice.hpp"
#include "formats/readers.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <stb_image.h>

#include <algorithm>
#include <memory>

namespace turtlemaze {

namespace {

constexpr std::string_view pngSignature = "\x89PNG";

/// A pixel as it looks on white paper.
struct Tone {
    int brightness;
    bool isColoured;
};

class Pixels {
public:
    explicit Pixels(std::string_view bytes) : m_data(nullptr, stbi_image_free) {
        const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
        const auto size = static_cast<int>(bytes.size());
        // A small file can declare a huge picture, so its word is checked before it is decoded.
        if (bytes.starts_with(pngSignature) && bytes.size() >= 24)
            checkSize(bigEndianAt(data + 20), bigEndianAt(data + 16));
        if (stbi_info_from_memory(data, size, &m_width, &m_height, &m_channels) == 0)
            throw Error(
                "It is not a PNG, BMP or JPEG picture that can be read. Save it again as a PNG.");
        checkSize(std::abs(std::int64_t{m_height}), m_width);
        const std::int64_t mostPixelsPerByte = bytes.starts_with(pngSignature) ? 8300
                                               : bytes.starts_with("BM")       ? 8
                                                                               : 520;
        if (std::abs(std::int64_t{m_height}) * m_width > mostPixelsPerByte * size)
            throw Error(
                "The picture is cut short: it is too small for its {} by {} pixels. Save it again.",
                m_width, std::abs(m_height));
        const bool hasPaletteOrKey =
            bytes.starts_with(pngSignature) && bytes.find("tRNS") != std::string_view::npos;
        const int wanted = hasPaletteOrKey ? 4 : m_channels;
        m_data.reset(stbi_load_from_memory(data, size, &m_width, &m_height, &m_channels, wanted));
        m_channels = wanted;
        if (!m_data && stbi_failure_reason() == std::string_view("outofmem"))
            throw std::bad_alloc();
        if (!m_data)
            throw Error("The picture is damaged and cannot be decoded. Save it again as a PNG.");
    }

    int width() const { return m_width; }
    int height() const { return m_height; }

    Tone operator[](std::size_t index) const {
        const stbi_uc* pixel = m_data.get() + index * m_channels;
        const int alpha = m_channels % 2 == 0 ? pixel[m_channels - 1] : 255;
        const auto [least, most] =
            m_channels < 3 ? std::pair<int, int>(pixel[0], pixel[0])
                           : std::pair<int, int>(std::minmax({pixel[0], pixel[1], pixel[2]}));
        return {255 - (255 - (least + most) / 2) * alpha / 255, (most - least) * alpha / 255 > 70};
    }

private:
    static std::int64_t bigEndianAt(const stbi_uc* bytes) {
        return std::int64_t{bytes[0]} << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
    }

    int m_width = 0;
    int m_height = 0;
    int m_channels = 0;
    std::unique_ptr<stbi_uc, void (*)(void*)> m_data;
};

/// Where the line between wall and floor lies in one picture.
struct Exposure {
    int threshold;
    bool wallsAreColoured;
    double midtoneShare;
};

Exposure exposureOf(const Pixels& pixels) {
    const std::size_t area = static_cast<std::size_t>(pixels.width()) * pixels.height();
    std::array<std::size_t, 256> greys{};
    std::size_t coloured = 0;
    for (std::size_t i = 0; i < area; ++i)
        ++(pixels[i].isColoured ? coloured : greys[pixels[i].brightness]);
    const auto isCommon = [&](std::size_t count) { return count * 2000 > area; };
    const auto darkest =
        static_cast<int>(std::find_if(greys.begin(), greys.end(), isCommon) - greys.begin());
    const auto lightest =
        static_cast<int>(greys.rend() - std::find_if(greys.rbegin(), greys.rend(), isCommon)) - 1;
    if (lightest - darkest < 60)
        return {128, darkest >= 128 && coloured > 0, 0};
    std::size_t midtones = 0;
    for (int level = darkest + (lightest - darkest) / 4;
         level < lightest - (lightest - darkest) / 4; ++level)
        midtones += greys[level];
    // Nearer to the light end, since smoothing spreads a thin line into two grey ones.
    return {darkest + (lightest - darkest) * 11 / 20, false,
            static_cast<double>(midtones) / static_cast<double>(area)};
}

bool wantsLightWalls(const ReadOptions& options) {
    const std::string wall = lowercase(options.wall.value_or("black"));
    if (wall != "black" && wall != "white")
        throw Error("For a picture, --wall takes black or white, not '{}'.", wall);
    return (wall == "white") != options.swapsWalls;
}

} // namespace

bool isPicture(std::string_view bytes) {
    const bool isBitmap =
        bytes.starts_with("BM") && bytes.substr(0, 18).find('\0') != std::string_view::npos;
    return bytes.starts_with(pngSignature) || bytes.starts_with("\xFF\xD8\xFF") || isBitmap;
}

Draft readPicture(std::string_view bytes, const ReadOptions& options) {
    const bool hasLightWalls = wantsLightWalls(options);
    Draft draft{.canSwapWalls = true};
    Exposure exposure{};
    {
        const Pixels pixels(bytes);
        exposure = exposureOf(pixels);
        draft.terrain = Grid<Terrain>(pixels.height(), pixels.width());
        std::size_t index = 0;
        for (int row = 0; row < pixels.height(); ++row) {
            for (Terrain& square : draft.terrain.row(row)) {
                const Tone tone = pixels[index++];
                const bool isWall = tone.isColoured
                                        ? exposure.wallsAreColoured && !hasLightWalls
                                        : (tone.brightness < exposure.threshold) != hasLightWalls;
                square = isWall ? Terrain::Wall : Terrain::Floor;
            }
        }
    }
    const std::size_t pixelCount = draft.terrain.area();
    draft.terrain = withoutMargin(std::move(draft.terrain));
    const std::string_view margin = draft.terrain.area() < pixelCount ? ", without its margin" : "";

    std::string scale = "a pixel to a square";
    if (std::optional<Lattice> lattice = findLattice(draft.terrain)) {
        scale = fmt::format("{} pixels to a {}", lattice->pitch,
                            lattice->thinWalls ? "cell" : "square");
        draft.terrain = std::move(lattice->terrain);
        draft.style.thinWalls = lattice->thinWalls;
    } else if (exposure.midtoneShare > 0.2) {
        throw Error("The picture shows no grid of walls and floor. Use one with dark walls on a "
                    "light ground, in even rows and columns.");
    }
    draft.legend =
        fmt::format("wall {} pixels; floor the rest", hasLightWalls               ? "light"
                                                      : exposure.wallsAreColoured ? "coloured"
                                                                                  : "dark");
    draft.notes.push_back(fmt::format("The picture was read at {}{}, with {} as the wall.", scale,
                                      margin,
                                      hasLightWalls               ? "white"
                                      : exposure.wallsAreColoured ? "colour"
                                                                  : "black"));
    return draft;
}

} // namespace turtlemaze
