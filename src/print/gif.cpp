#include "print/canvas.hpp"
#include "print/export.hpp"
#include "print/pages.hpp"

#include <cgif.h>

#include <algorithm>
#include <unordered_map>

namespace turtlemaze {

namespace {

/// The commonest colours of some sample frames, and for any other colour the nearest of those.
class ColorTable {
public:
    void count(std::span<const std::uint32_t> pixels) {
        for (std::size_t begin = 0, end = 0; begin < pixels.size(); begin = end) {
            while (end < pixels.size() && pixels[end] == pixels[begin])
                ++end;
            m_counts[pixels[begin] & 0xFFFFFFU] += end - begin;
        }
    }

    /// Red, green and blue for each entry. One index stays free for cgif to mark unchanged pixels.
    std::vector<std::uint8_t> choose() {
        constexpr std::size_t entries = 255;
        std::vector<std::pair<std::size_t, std::uint32_t>> ranked;
        for (const auto& [color, count] : m_counts)
            ranked.emplace_back(count, color);
        std::sort(ranked.rbegin(), ranked.rend());
        // Near twins are passed over, or the shades at the edges of text would fill the table.
        for (const auto& [count, color] : ranked)
            if (m_colors.size() < entries &&
                (m_colors.size() < 24 ||
                 distance(m_colors[nearestTo(rgb(color))], rgb(color)) > 120))
                m_colors.push_back(rgb(color));
        m_colors.resize(entries, m_colors.front());
        std::vector<std::uint8_t> bytes;
        for (const Color color : m_colors)
            bytes.insert(bytes.end(), {color.red, color.green, color.blue});
        return bytes;
    }

    std::vector<std::uint8_t> indicesOf(std::span<const std::uint32_t> pixels) {
        std::vector<std::uint8_t> indices(pixels.size());
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            if (i > 0 && pixels[i] == pixels[i - 1]) {
                indices[i] = indices[i - 1];
                continue;
            }
            const auto [known, isNew] = m_indices.try_emplace(pixels[i] & 0xFFFFFFU);
            if (isNew)
                known->second = nearestTo(rgb(pixels[i]));
            indices[i] = known->second;
        }
        return indices;
    }

private:
    static int distance(Color a, Color b) {
        const auto square = [](int difference) { return difference * difference; };
        return square(a.red - b.red) + square(a.green - b.green) + square(a.blue - b.blue);
    }

    std::uint8_t nearestTo(Color color) const {
        return static_cast<std::uint8_t>(std::min_element(m_colors.begin(), m_colors.end(),
                                                          [&](Color a, Color b) {
                                                              return distance(a, color) <
                                                                     distance(b, color);
                                                          }) -
                                         m_colors.begin());
    }

    std::unordered_map<std::uint32_t, std::size_t> m_counts;
    std::vector<Color> m_colors;
    std::unordered_map<std::uint32_t, std::uint8_t> m_indices;
};

int appendGifBytes(void* target, const std::uint8_t* data, std::size_t size) {
    try {
        static_cast<std::string*>(target)->append(data, data + size);
        return 0;
    } catch (const std::bad_alloc&) {
        return -1;
    }
}

} // namespace

std::string renderGif(const ExportRequest& request, StepRange range, Progress& progress) {
    Board board(request.recording);
    const Vec size = PageMaker::posterSize(board.maze(), {820, 480});
    PageMaker maker(request.mazeName, *request.palette, request.showsFrontier, 1);
    Canvas canvas(Canvas::Kind::Pixels, size, 1);

    // A short run gets a few frames to a step, so that the turtle glides; a long one skips steps.
    // More changes from frame to frame in a large maze, so it gets fewer frames for the same size.
    const std::size_t mostFrames = board.maze().terrain().area() <= 1200 ? 500 : 200;
    const std::size_t steps = range.last - range.first;
    const std::size_t frames =
        steps <= mostFrames
            ? steps * std::min<std::size_t>(4, mostFrames / std::max<std::size_t>(steps, 1))
            : mostFrames;
    const auto drawFrame = [&](std::size_t frame) {
        const double exact =
            frames == 0 ? 0 : static_cast<double>(frame * steps) / static_cast<double>(frames);
        board.seek(range.first + static_cast<std::size_t>(std::ceil(exact)));
        const float phase = frames > steps ? static_cast<float>(1 - (std::ceil(exact) - exact)) : 1;
        canvas.drawPage(maker.poster({board, phase, true}, size, false),
                        request.palette->background);
    };

    ColorTable colors;
    for (const std::size_t frame : {frames / 8, frames / 2, frames}) {
        drawFrame(frame);
        colors.count(canvas.pixels());
    }
    std::vector<std::uint8_t> table = colors.choose();
    std::string bytes;
    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(canvas.width());
    config.height = static_cast<std::uint16_t>(canvas.height());
    config.pWriteFn = appendGifBytes;
    config.pContext = &bytes;
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif(cgif_newgif(&config), cgif_close);

    for (std::size_t frame = 0; frame <= frames && gif; ++frame) {
        progress.report(static_cast<double>(frame) / static_cast<double>(frames + 1));
        drawFrame(frame);
        std::vector<std::uint8_t> indices = colors.indicesOf(canvas.pixels());
        CGIF_FrameConfig picture{};
        picture.pImageData = indices.data();
        picture.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        picture.delay = frame == frames     ? 300
                        : frame == 0        ? 60
                        : mostFrames == 200 ? 8
                                            : 5; // hundredths of a second
        cgif_addframe(gif.get(), &picture);
    }
    if (!gif || cgif_close(gif.release()) != CGIF_OK)
        throw std::bad_alloc();
    return bytes;
}

} // namespace turtlemaze
