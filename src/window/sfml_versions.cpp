#include "window/sfml_versions.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Window/Event.hpp>

namespace turtlemaze {

template <typename KeyEvent>
static SfmlEvent keyEventFrom(const KeyEvent& key) {
    return {.kind = SfmlEvent::Key, .key = {key.code, key.alt, key.control, key.shift, key.system}};
}

// A number on X11, and a pointer elsewhere.
static NativeWindow asNative(sf::WindowHandle handle) {
    return (NativeWindow)handle;
}

#if SFML_VERSION_MAJOR >= 3

static SfmlEvent translate(const sf::Event& event) {
    using enum SfmlEvent::Kind;
    if (const auto* resized = event.getIf<sf::Event::Resized>())
        return {Resize, sf::Vector2i(resized->size)};
    if (const auto* key = event.getIf<sf::Event::KeyPressed>())
        return keyEventFrom(*key);
    if (const auto* text = event.getIf<sf::Event::TextEntered>())
        return {.kind = Text, .text = text->unicode};
    if (const auto* move = event.getIf<sf::Event::MouseMoved>())
        return {Move, move->position};
    if (const auto* press = event.getIf<sf::Event::MouseButtonPressed>())
        return {.kind = Press, .pixels = press->position, .button = press->button};
    if (const auto* release = event.getIf<sf::Event::MouseButtonReleased>())
        return {.kind = Release, .pixels = release->position, .button = release->button};
    if (const auto* turn = event.getIf<sf::Event::MouseWheelScrolled>();
        turn != nullptr && turn->wheel == sf::Mouse::Wheel::Vertical)
        return {.kind = Wheel, .pixels = turn->position, .notches = turn->delta};
    return {event.is<sf::Event::Closed>()      ? Close
            : event.is<sf::Event::FocusLost>() ? Unfocus
            : event.is<sf::Event::MouseLeft>() ? Leave
                                               : Other};
}

std::optional<SfmlEvent> nextEvent(sf::Window& window) {
    const std::optional<sf::Event> event = window.pollEvent();
    return event ? std::optional(translate(*event)) : std::nullopt;
}

sf::Vector2u desktopSize() {
    return sf::VideoMode::getDesktopMode().size;
}

void openWindow(sf::Window& window, sf::Vector2u size, const sf::String& title, bool fillsScreen) {
    window.create(sf::VideoMode(size), title,
                  fillsScreen ? sf::State::Fullscreen : sf::State::Windowed);
}

NativeWindow nativeWindowOf(const sf::Window& window) {
    return asNative(window.getNativeHandle());
}

void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize(), icon.getPixelsPtr());
}

bool setSize(sf::Texture& texture, sf::Vector2u size) {
    return texture.resize(size);
}

bool setSize(sf::RenderTexture& texture, sf::Vector2u size) {
    return texture.resize(size);
}

void copyPixels(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size,
                sf::Vector2u corner) {
    texture.update(pixels, size, corner);
}

#else

static SfmlEvent translate(const sf::Event& event) {
    using enum SfmlEvent::Kind;
    switch (event.type) {
    case sf::Event::Resized:
        return {Resize, sf::Vector2i(sf::Vector2u(event.size.width, event.size.height))};
    case sf::Event::KeyPressed:
        return keyEventFrom(event.key);
    case sf::Event::TextEntered:
        return {.kind = Text, .text = event.text.unicode};
    case sf::Event::MouseMoved:
        return {Move, {event.mouseMove.x, event.mouseMove.y}};
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
        return {.kind = event.type == sf::Event::MouseButtonPressed ? Press : Release,
                .pixels = {event.mouseButton.x, event.mouseButton.y},
                .button = event.mouseButton.button};
    case sf::Event::MouseWheelScrolled:
        return {.kind = event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel ? Wheel : Other,
                .pixels = {event.mouseWheelScroll.x, event.mouseWheelScroll.y},
                .notches = event.mouseWheelScroll.delta};
    case sf::Event::Closed:
        return {Close};
    case sf::Event::LostFocus:
        return {Unfocus};
    case sf::Event::MouseLeft:
        return {Leave};
    default:
        return {};
    }
}

std::optional<SfmlEvent> nextEvent(sf::Window& window) {
    sf::Event event{};
    return window.pollEvent(event) ? std::optional(translate(event)) : std::nullopt;
}

sf::Vector2u desktopSize() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    return {desktop.width, desktop.height};
}

void openWindow(sf::Window& window, sf::Vector2u size, const sf::String& title, bool fillsScreen) {
    window.create({size.x, size.y}, title,
                  fillsScreen ? sf::Style::Fullscreen : sf::Style::Default);
}

NativeWindow nativeWindowOf(const sf::Window& window) {
    return asNative(window.getSystemHandle());
}

void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}

bool setSize(sf::Texture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

bool setSize(sf::RenderTexture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

void copyPixels(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size,
                sf::Vector2u corner) {
    texture.update(pixels, size.x, size.y, corner.x, corner.y);
}

#endif

} // namespace turtlemaze
