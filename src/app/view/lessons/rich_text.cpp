#include "app/view/lessons/rich_text.hpp"

#include "support/words.hpp"

#include <cmath>

namespace turtlemaze {

RichText::RichText(std::span<const Paragraph> paragraphs, float size, float width)
    : m_size(size), m_width(width) {
    for (const Paragraph& paragraph : paragraphs) {
        m_height += m_pieces.empty() ? 0 : std::round(size * 0.3F);
        add(paragraph);
    }
}

/// The words of a paragraph, each in its pieces: `code`, has two. "(3, 4)" counts as one word.
static std::vector<Paragraph> wordsOf(const Paragraph& paragraph) {
    std::vector<Paragraph> words(1);
    std::string last = "  ";
    for (const Span& span : paragraph) {
        for (const char byte : span.text) {
            if (words.back().empty() || words.back().back().style != span.style)
                words.back().push_back({"", span.style});
            words.back().back().text += byte;
            if (byte == ' ' && !(isAsciiDigit(last[0]) && last[1] == ','))
                words.emplace_back();
            last = {last[1], byte};
        }
    }
    return words;
}

void RichText::add(const Paragraph& paragraph) {
    const auto styleOf = [&](const Span& span) {
        constexpr std::array fonts = {Font::Text, Font::Bold, Font::Code};
        return TextStyle{span.style == Span::Code ? m_size * 0.94F : m_size, {}, fonts[span.style]};
    };
    const float pitch = std::round(m_size * 1.36F);
    float x = 0;
    for (const Paragraph& word : wordsOf(paragraph)) {
        float width = 0;
        for (const Span& span : word)
            width +=
                textWidth(&span == &word.back() ? trimmed(span.text) : span.text, styleOf(span));
        if (x > 0 && x + width > m_width) {
            x = 0;
            m_height += pitch;
        }
        for (const Span& span : word) {
            const TextStyle style = styleOf(span);
            const std::string text =
                width > m_width ? elided(span.text, style, m_width - x) : span.text;
            if (x > 0 && m_pieces.back().style.font == style.font)
                m_pieces.back().text += text;
            else
                m_pieces.push_back({text, style, {x, m_height + m_size}});
            x += textWidth(text, style);
        }
    }
    m_height += pitch;
}

void RichText::draw(Scene& scene, Vec corner, Color color) const {
    for (const auto& [text, style, place] : m_pieces)
        scene.add(Label{text.substr(0, text.find_last_not_of(' ') + 1),
                        corner + place,
                        {style.size, color, style.font}});
}

} // namespace turtlemaze
