#include "export/canvas.hpp"
#include "export/color_table.hpp"
#include "export/export.hpp"
#include "pages/pages.hpp"

#ifdef TURTLEMAZE_WITH_CGIF
#include <cgif.h>
#endif

namespace turtlemaze {

#ifndef TURTLEMAZE_WITH_CGIF

std::optional<std::string> whyNoGif() {
    return builtWithout("cgif", "export a GIF");
}

std::string renderGif(const ExportRequest&, StepRange, Progress&) {
    throw Error("{}", *whyNoGif());
}

#else

std::optional<std::string> whyNoGif() {
    return std::nullopt;
}

static int appendGifBytes(void* target, const std::uint8_t* data, std::size_t size) {
    try {
        static_cast<std::string*>(target)->append(data, data + size);
        return 0;
    } catch (const std::bad_alloc&) {
        return -1;
    }
}

std::string renderGif(const ExportRequest& request, StepRange range, Progress& progress) {
    PageMaker maker(request, 1, progress);
    const Vec size = maker.posterSize({820, 480});
    Canvas canvas(Canvas::Kind::Pixels, size, 1);

    // A short run gets a few frames to a step, so that the turtle glides; a long one skips steps.
    // More changes from frame to frame in a large maze, so it gets fewer frames for the same size.
    const std::size_t mostFrames = request.recording->maze().terrain().area() <= 1200 ? 500 : 200;
    const std::size_t steps = range.last - range.first;
    const std::size_t frames =
        steps <= mostFrames
            ? steps * std::min<std::size_t>(4, mostFrames / std::max<std::size_t>(steps, 1))
            : mostFrames;
    const auto drawFrame = [&](std::size_t frame) {
        const double exact =
            frames == 0 ? 0 : static_cast<double>(frame * steps) / static_cast<double>(frames);
        maker.seek(range.first + static_cast<std::size_t>(std::ceil(exact)),
                   frames > steps ? static_cast<float>(1 - (std::ceil(exact) - exact)) : 1);
        canvas.drawPage(maker.poster(size, false), request.palette->background);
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

#endif

} // namespace turtlemaze
