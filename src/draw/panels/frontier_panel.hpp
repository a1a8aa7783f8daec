#pragma once

#include "draw/panels/containers.hpp"
#include "draw/panels/variables_view.hpp"

namespace turtlemaze {

/// The call stack, stack, queue or priority queue at a moment, on a card. A stack and a queue
/// are drawn as such, and the others as a list in leaving order.
class FrontierPanel {
public:
    /// Where it `isDense`, as nobody will scroll it, the older calls shrink to tiles if need be.
    FrontierPanel(const Moment& moment, Rect rect, const Palette& palette, bool isDense = false);

    /// The height of a card that has no use for more; 0 if it has.
    static float heightFor(const FrontierShape& shape) {
        return shape.channels > 1 ? 176 : shape == queueShape ? 150 : 0;
    }

    std::size_t size() const { return m_size; }

    /// The furthest that the list can be scrolled.
    std::size_t lastScroll() const { return size() - std::min(size(), m_rowsThatFit); }
    std::size_t rowsThatFit() const { return m_rowsThatFit; }
    Rect listRect() const { return m_list; }

    /// The row of the first entry for `square`.
    std::optional<std::size_t> rowOf(Point square) const;

    /// Draws the rows from `scroll` on, and returns where each is.
    std::vector<EntryPlace> draw(Scene& scene, std::size_t scroll) const;

private:
    Point drawCall(Scene& scene, Rect row, std::size_t index) const;
    void drawDirections(Scene& scene, Rect row, std::size_t level) const;
    void drawEntry(Scene& scene, Rect row, const ShownEntry& entry) const;
    std::vector<EntryPlace> drawTwoQueues(Scene& scene, Rect area) const;
    /// Those from the row `first` on.
    void drawTiles(Scene& scene, Rect area, std::size_t first,
                   std::vector<EntryPlace>& places) const;
    void drawSummary(Scene& scene, Rect area) const;

    Moment m_moment;
    const Replay& m_replay;
    const Palette& m_palette;
    Rect m_rect;
    Rect m_list;
    std::size_t m_size;
    std::optional<ContainerPicture> m_picture;
    std::optional<VariablesView> m_loopVariables; ///< at the foot of the card
    float m_rowHeight;
    std::size_t m_rowsThatFit;
    std::size_t m_wholeRows = SIZE_MAX; ///< before the tiles begin
    Vec m_tile;                         ///< with its gaps
};

} // namespace turtlemaze
