#pragma once

#include "desktop/desktop_host.hpp"
#include "window/keyboard.hpp"

#include <SFML/Window/Context.hpp>

namespace turtlemaze {

Vec pixelAt(sf::Vector2i pixels);

/// Translates SFML's events. No other folder knows them.
class WindowEvents {
public:
    /// Passes on all the events that `window` has waiting.
    void read(sf::Window& window, DesktopHost& host);

private:
    KeyPlaces m_places{sf::Context::getFunction};
};

} // namespace turtlemaze
