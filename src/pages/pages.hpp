#pragma once

#include "draw/maze/grid_painter.hpp"
#include "draw/scene/export_request.hpp"

namespace turtlemaze {

/// Lays out the moments that a request is for as pages, in the window's look.
class PageMaker {
public:
    static constexpr Vec slideSize = {1280, 720};

    /// `pixel` is the size of a pixel in the page's units.
    PageMaker(const ExportRequest& request, float pixel, Progress& progress);

    /// A `phase` below 1 is part of the way to `step`.
    void seek(std::size_t step, float phase = 1);

    /// The size of a page that is just the maze, which gets at most `room`, and its words.
    Vec posterSize(Vec room) const;
    /// Without `hasSentence`, only the end is put into words: for frames too quick to read.
    Scene poster(Vec size, bool hasSentence = true);
    /// The maze beside its listing and its stack or queue.
    Scene slide();

private:
    struct Shown {
        Replay replay;
        std::unique_ptr<const SquareValues> values;
        GridPainter painter;
    };

    Moment momentOf(const Shown& shown) const;
    /// A film shows the stack beside the maze, or the queue under it.
    Vec roomForContainer() const;
    MazeView drawBoard(Scene& scene, Shown& shown, Rect area, bool hasRulers);
    void drawTitle(Scene& scene, Rect row) const;
    void drawSentence(Scene& scene, Rect area, bool hasSentence) const;
    void drawMazePart(Scene& scene, Rect area, bool hasSentence);
    void drawComparison(Scene& scene, Rect area);

    const ExportRequest& m_request;
    const Palette& m_palette;
    float m_pixel;
    std::vector<Shown> m_shown;
    std::size_t m_step = 0;
    float m_phase = 1;
};

/// One step as a picture of its own.
struct Poster {
    static constexpr float pixelsToAUnit = 2; ///< in a PNG, to stay sharp on a slide

    Scene scene;
    Vec size;
};
Poster posterOf(const ExportRequest& request, std::size_t step, Progress& progress);

} // namespace turtlemaze
