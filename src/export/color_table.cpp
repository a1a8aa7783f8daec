#include "export/color_table.hpp"

#include <algorithm>

namespace turtlemaze {

static int distance(Color a, Color b) {
    const auto square = [](int difference) { return difference * difference; };
    return square(a.red - b.red) + square(a.green - b.green) + square(a.blue - b.blue);
}

void ColorTable::count(std::span<const std::uint32_t> pixels) {
    for (std::size_t begin = 0, end = 0; begin < pixels.size(); begin = end) {
        while (end < pixels.size() && pixels[end] == pixels[begin])
            ++end;
        m_counts[pixels[begin] & 0xFFFFFFU] += end - begin;
    }
}

std::vector<std::uint8_t> ColorTable::choose() {
    constexpr std::size_t entries = 255;
    std::vector<std::pair<std::size_t, std::uint32_t>> ranked;
    for (const auto& [color, count] : m_counts)
        ranked.emplace_back(count, color);
    std::sort(ranked.rbegin(), ranked.rend());
    // Near twins are passed over, or the shades at the edges of text would fill the table.
    for (const auto& [count, color] : ranked)
        if (m_colors.size() < entries &&
            (m_colors.size() < 24 || distance(m_colors[nearestTo(rgb(color))], rgb(color)) > 120))
            m_colors.push_back(rgb(color));
    m_colors.resize(entries, m_colors.front());

    std::vector<std::uint8_t> bytes;
    for (const Color color : m_colors)
        bytes.insert(bytes.end(), {color.red, color.green, color.blue});
    return bytes;
}

std::vector<std::uint8_t> ColorTable::indicesOf(std::span<const std::uint32_t> pixels) {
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

std::uint8_t ColorTable::nearestTo(Color color) const {
    const auto nearest = std::ranges::min_element(
        m_colors, [&](Color a, Color b) { return distance(a, color) < distance(b, color); });
    return static_cast<std::uint8_t>(nearest - m_colors.begin());
}

} // namespace turtlemaze
