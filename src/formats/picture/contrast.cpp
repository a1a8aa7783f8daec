#include "formats/picture/contrast.hpp"

namespace turtlemaze {

/// Whether the corner's tone, of which there are `count` pixels, lies only around a darker outer
/// wall.
static bool cornerIsMargin(const Grid<Tone>& pixels, std::size_t count) {
    const int corner = pixels[{0, 0}].brightness;
    std::size_t outside = 0;
    int darkerEdges = 0;
    int lighterEdges = 0;
    for (int y = 0; y < pixels.rows(); ++y) {
        std::span row = pixels.row(y);
        while (!row.empty() &&
               (row.front().brightness == corner || row.back().brightness == corner))
            row = row.subspan(row.front().brightness == corner ? 1 : 0, row.size() - 1);
        outside += pixels.cols() - row.size();
        if (!row.empty())
            ++(row.front().brightness < corner ? darkerEdges : lighterEdges);
    }
    return outside * 20 > count * 19 && darkerEdges > 3 * lighterEdges;
}

Contrast contrastOf(const Grid<Tone>& pixels) {
    const std::size_t area = pixels.area();
    std::array<std::size_t, 256> greys{};
    std::size_t coloured = 0;
    for (int y = 0; y < pixels.rows(); ++y)
        for (const Tone tone : pixels.row(y))
            ++(tone.hue != 0 ? coloured : greys[tone.brightness]);
    const auto isCommon = [&](std::size_t count) { return count * 2000 > area; };
    const auto darkest = static_cast<int>(std::ranges::find_if(greys, isCommon) - greys.begin());
    const auto lightest =
        static_cast<int>(greys.rend() - std::find_if(greys.rbegin(), greys.rend(), isCommon)) - 1;
    if (lightest - darkest < 60)
        return {128, darkest >= 128 && coloured > 0, 0};
    // Nearer to the light end, since smoothing spreads a thin line into two grey ones.
    int threshold = darkest + (lightest - darkest) * 11 / 20;
    // A grey that lies only around the maze is a margin, and must come out as floor.
    if (const int corner = pixels[{0, 0}].brightness;
        corner > darkest + 40 && corner < lightest - 40 && cornerIsMargin(pixels, greys[corner])) {
        threshold = std::min(threshold, corner);
        greys[corner] = 0;
    }
    std::size_t midtones = 0;
    for (int level = darkest + (lightest - darkest) / 4;
         level < lightest - (lightest - darkest) / 4; ++level)
        midtones += greys[level];
    return {threshold, false, static_cast<double>(midtones) / static_cast<double>(area),
            lightest - (lightest - darkest) / 8};
}

} // namespace turtlemaze
