#pragma once

#include "maze/direction.hpp"

#include <optional>
#include <string>

namespace turtlemaze {

/// A key, by its character in lower case or by one of the codes in `keys`.
struct KeyPress {
    char32_t key = 0;
    bool ctrl = false;
    bool shift = false; ///< only with Left and Right: any other key is what it types
    bool operator==(const KeyPress&) const = default;
};

namespace keys {
// Unicode's private use area, so that they can never be typed as text.
enum : char32_t {
    Left = 0xE000,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Escape,
    Tab,
    Backspace,
    F1,
    F5,
    F11
};
} // namespace keys

/// The way that `press` points, if it is an arrow key.
std::optional<Direction> arrowOf(KeyPress press);

/// The first searches are chosen by the digits from 1 up to this.
inline constexpr std::size_t searchesWithKeys = 9;

/// Its number, if `press` is one of the digits 1 to 9.
std::optional<int> digitOf(KeyPress press);

/// As the help writes it: "Ctrl+O", "Space".
std::string nameOf(KeyPress press);

} // namespace turtlemaze
