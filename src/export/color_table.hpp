#pragma once

#include "draw/scene/color.hpp"

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace turtlemaze {

/// A GIF's palette: the commonest colours of some sample frames, and for any other colour the
/// nearest of those. Pixels are 0xRRGGBB.
class ColorTable {
public:
    /// Takes in a sample frame.
    void count(std::span<const std::uint32_t> pixels);

    /// Red, green and blue for each entry. One index stays free for cgif to mark unchanged pixels.
    std::vector<std::uint8_t> choose();

    std::vector<std::uint8_t> indicesOf(std::span<const std::uint32_t> pixels);

private:
    std::uint8_t nearestTo(Color color) const;

    std::unordered_map<std::uint32_t, std::size_t> m_counts;
    std::vector<Color> m_colors;
    std::unordered_map<std::uint32_t, std::uint8_t> m_indices;
};

} // namespace turtlemaze
