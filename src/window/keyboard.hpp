#pragma once

#include "app/actions/keys.hpp"
#include "window/sfml_versions.hpp"

#include <optional>

namespace turtlemaze {

/// A press of a key, and the text that it typed, if any.
struct Keystroke {
    SfmlKey key;
    std::optional<KeyPlace> place;
    char32_t text = 0;

    /// A Mac's Command key counts as Ctrl.
    bool hasControl() const { return key.control || key.system; }
};

/// A key is what it types. Where that is no hotkey in any Latin layout, it is what a US keyboard
/// has in its place.
std::optional<char32_t> keyOf(const Keystroke& stroke);

} // namespace turtlemaze
