#include "window/keyboard.hpp"

#include <algorithm>
#include <map>
#include <string_view>

namespace turtlemaze {

/// Where the desktop does not tell a key's place, SFML's name for the key is the nearest thing.
static KeyPlace placeOf(const Keystroke& stroke) {
    using Key = sf::Keyboard::Key;
    constexpr char32_t firstGreek = 0x370;
    if (stroke.place)
        return *stroke.place;
    const auto within = [&](Key first, Key last, char32_t firstName) -> char32_t {
        const Key code = stroke.key.code;
        return code >= first && code <= last
                   ? firstName + static_cast<int>(code) - static_cast<int>(first)
                   : 0;
    };
    return {
        std::max({within(Key::A, Key::Z, U'a'), within(Key::Num0, Key::Num9, U'0'),
                  within(Key::Hyphen, Key::Hyphen, U'-'), within(Key::Equal, Key::Equal, U'=')}),
        stroke.text != 0 && stroke.text < firstGreek};
}

/// The keys that mean the same in every layout. The keypad's are those with NumLock off.
static std::optional<char32_t> namedKeyOf(const Keystroke& stroke) {
    using Key = sf::Keyboard::Key;
    static const std::map<Key, char32_t> named = {{Key::Space, U' '},
                                                  {Key::Left, keys::Left},
                                                  {Key::Right, keys::Right},
                                                  {Key::Up, keys::Up},
                                                  {Key::Down, keys::Down},
                                                  {Key::PageUp, keys::PageUp},
                                                  {Key::PageDown, keys::PageDown},
                                                  {Key::Home, keys::Home},
                                                  {Key::End, keys::End},
                                                  {Key::Enter, keys::Enter},
                                                  {Key::Escape, keys::Escape},
                                                  {Key::Tab, keys::Tab},
                                                  {Key::Backspace, keys::Backspace},
                                                  {Key::F1, keys::F1},
                                                  {Key::F5, keys::F5},
                                                  {Key::F11, keys::F11}};
    static const std::map<Key, char32_t> keypad = {
        {Key::Numpad4, keys::Left}, {Key::Numpad6, keys::Right},  {Key::Numpad8, keys::Up},
        {Key::Numpad2, keys::Down}, {Key::Numpad9, keys::PageUp}, {Key::Numpad3, keys::PageDown},
        {Key::Numpad7, keys::Home}, {Key::Numpad1, keys::End}};
    if (named.contains(stroke.key.code))
        return named.at(stroke.key.code);
    if (keypad.contains(stroke.key.code) && stroke.text == 0)
        return keypad.at(stroke.key.code);
    return std::nullopt;
}

std::optional<char32_t> keyOf(const Keystroke& stroke) {
    if (stroke.key.alt)
        return std::nullopt;
    if (const std::optional<char32_t> named = namedKeyOf(stroke))
        return named;
    const auto isIn = [](std::u32string_view set, char32_t key) {
        return set.find(key) != std::u32string_view::npos;
    };
    const auto [usKey, isLayoutLatin] = placeOf(stroke);
    const char32_t text = stroke.text;
    // AZERTY has signs under its digits.
    if (isIn(U"0123456789", usKey) && !stroke.key.shift && !stroke.hasControl())
        return usKey;
    if (isIn(U"0123456789+-=?", text))
        return text;
    if ((text | U' ') >= U'a' && (text | U' ') <= U'z')
        return text | U' ';
    // With Ctrl, a letter types its number in the alphabet.
    if (stroke.key.control && text >= 1 && text <= 26)
        return U'a' + text - 1;
    // With Command, a Mac types nothing.
    if (stroke.key.system && text == 0 && usKey != 0)
        return usKey;
    if ((usKey >= U'a' && !isLayoutLatin) || (usKey == U'-' && !stroke.key.shift && text == U')'))
        return usKey;
    return std::nullopt;
}

} // namespace turtlemaze
