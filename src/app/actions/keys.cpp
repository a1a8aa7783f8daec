#include "app/actions/keys.hpp"

#include <array>

namespace turtlemaze {

std::optional<Direction> arrowOf(KeyPress press) {
    constexpr std::array<char32_t, 4> arrows = {keys::Up, keys::Down, keys::Left, keys::Right};
    for (const Direction direction : compassOrder)
        if (press.key == arrows[static_cast<int>(direction)])
            return direction;
    return std::nullopt;
}

std::optional<int> digitOf(KeyPress press) {
    if (press.ctrl || press.key < '1' || press.key > '9')
        return std::nullopt;
    return press.key - '0';
}

std::string nameOf(KeyPress press) {
    constexpr std::array names = {"←",     "→",   "↑",   "↓",         "PgUp", "PgDn", "Home", "End",
                                  "Enter", "Esc", "Tab", "Backspace", "F1",   "F5",   "F11"};
    const std::string prefix = press.ctrl ? "Ctrl+" : press.shift ? "Shift+" : "";
    if (press.key >= keys::Left)
        return prefix + names.at(press.key - keys::Left);
    if (press.key == ' ')
        return prefix + "Space";
    if (press.ctrl && (press.key == '+' || press.key == '-'))
        return prefix + (press.key == '+' ? "plus" : "minus");
    const bool isLetter = press.key >= 'a' && press.key <= 'z';
    return prefix + static_cast<char>(isLetter ? press.key - 'a' + 'A' : press.key);
}

} // namespace turtlemaze
