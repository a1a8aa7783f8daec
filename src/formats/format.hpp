#pragma once

#include <string_view>

namespace turtlemaze {

/// A way to hold a maze in a file. The table in formats.cpp has a row for each.
enum class Format {
    Turtle,
    Cecs,
    Grid,
    Cs50,
    Pacman,
    Csv,
    Costs,
    Thin,
    Micromouse,
    Literal,
    Num,
    Hex,
    Pyamaze,
    MovingAi,
    Picture,
    Trace
};

/// The name by which users choose it.
std::string_view nameOf(Format format);

} // namespace turtlemaze
