#pragma once

#include "draw/panels/card.hpp"
#include "trace/narration.hpp"

namespace turtlemaze {

/// As many of a source file's lines as fit a card, with their numbers.
class SourcePanel {
public:
    SourcePanel(const Listing& source, Rect rect);

    Rect listRect() const;
    std::size_t rowsThatFit() const;
    std::size_t lastScroll() const;

    /// The page that shows `line`, of those that begin at `top`. A text that holds still is easier
    /// to follow.
    std::size_t scrollFor(int line, int top) const;

    /// Draws the lines from `scroll` on, and marks the line `lit` as running, or as the fault.
    void draw(Scene& scene, std::size_t scroll, std::optional<int> lit, const Palette& palette,
              bool isFault = false) const;

private:
    /// Breaks a line at its blanks, into three rows at most.
    static std::vector<std::string> foldLine(std::string_view line, std::size_t columns);

    const Listing& m_source;
    Rect m_rect;
    float m_size;
    float m_rowHeight;
};

} // namespace turtlemaze
