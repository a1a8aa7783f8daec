#pragma once

#include "draw/scene/scene.hpp"
#include "lessons/outline.hpp"

#include <span>
#include <vector>

namespace turtlemaze {

/// Paragraphs in several fonts, broken into lines.
class RichText {
public:
    RichText(std::span<const Paragraph> paragraphs, float size, float width);

    float height() const { return m_height; }
    void draw(Scene& scene, Vec corner, Color color) const;

private:
    struct Piece {
        std::string text;
        TextStyle style;
        Vec place;
    };

    void add(const Paragraph& paragraph);

    float m_size;
    float m_width;
    float m_height = 0;
    std::vector<Piece> m_pieces;
};

} // namespace turtlemaze
