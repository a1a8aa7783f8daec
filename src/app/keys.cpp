#include "app/keys.hpp"

#include <array>

namespace turtlemaze {

std::optional<Direction> arrowOf(KeyPress press) {
    switch (press.key) {
    case keys::Up:
        return Direction::North;
    case keys::Down:
        return Direction::South;
    case keys::Left:
        return Direction::West;
    case keys::Right:
        return Direction::East;
    default:
        return std::nullopt;
    }
}

std::optional<int> digitOf(KeyPress press) {
    if (press.ctrl || press.key < '1' || press.key > '9')
        return std::nullopt;
    return press.key - '0';
}

std::string nameOf(KeyPress press) {
    constexpr std::array names = {"←",   "→",     "↑",   "↓",   "PgUp", "PgDn", "Home",
                                  "End", "Enter", "Esc", "Tab", "F1",   "F11"};
    const std::string prefix = press.ctrl ? "Ctrl+" : "";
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
