#pragma once

#include "maze/grid.hpp"

namespace turtlemaze {

/// Whether `bytes` begin like a PNG, BMP or JPEG file.
bool isPicture(std::string_view bytes);

/// A hue is 1 for red, 2 for green and 4 for blue, and 8 more if it is pale. The greys have none.
inline constexpr std::array<const char*, 15> colourNames = {
    "black",     "red",          "green",    "yellow",   "blue",       "magenta",
    "cyan",      "white",        "",         "pale red", "pale green", "pale yellow",
    "pale blue", "pale magenta", "pale cyan"};

/// A pixel as it looks on white paper.
struct Tone {
    std::uint8_t brightness;
    std::uint8_t hue;
};

/// The picture, turned as its EXIF data says. Throws Error if it is damaged or oversized.
Grid<Tone> decodePicture(std::string_view bytes);

} // namespace turtlemaze
