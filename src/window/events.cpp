#include "window/events.hpp"

#include <array>
#include <utility>

namespace turtlemaze {

Vec pixelAt(sf::Vector2i pixels) {
    return {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
}

static void readButton(const SfmlEvent& event, DesktopHost& host) {
    constexpr std::array buttons = {PointerButton::Left, PointerButton::Right,
                                    PointerButton::Middle};
    if (event.button > sf::Mouse::Button::Middle)
        return;
    const PointerButton button = buttons[static_cast<std::size_t>(event.button)];
    if (event.kind == SfmlEvent::Press)
        host.post(input::Press{button, pixelAt(event.pixels)});
    else
        host.post(input::Release{button, pixelAt(event.pixels)});
}

void WindowEvents::read(sf::Window& window, DesktopHost& host) {
    std::optional<Vec> moved; // of a run of moves, only the last is worth a seek
    std::optional<Keystroke> stroke;
    const auto sendStroke = [&] {
        if (const std::optional<char32_t> key = stroke ? keyOf(*stroke) : std::nullopt)
            host.post(KeyPress{*key, stroke->hasControl(),
                               stroke->key.shift && (*key == keys::Left || *key == keys::Right)});
        stroke.reset();
    };
    while (const std::optional<SfmlEvent> event = nextEvent(window)) {
        // A key's text comes straight after it.
        if (event->kind == SfmlEvent::Text && stroke)
            stroke->text = event->text;
        sendStroke();
        if (event->kind == SfmlEvent::Move) {
            moved = pixelAt(event->pixels);
            continue;
        }
        if (moved)
            host.post(input::MovePointer{std::exchange(moved, std::nullopt)});
        switch (event->kind) {
        case SfmlEvent::Close:
            host.post(Command::Quit);
            break;
        case SfmlEvent::Resize:
            host.post(action::Resize{pixelAt(event->pixels)});
            break;
        case SfmlEvent::Key:
            stroke = {event->key, m_places.takeNext()};
            break;
        case SfmlEvent::Press:
        case SfmlEvent::Release:
            readButton(*event, host);
            break;
        case SfmlEvent::Wheel:
            host.post(input::TurnWheel{pixelAt(event->pixels), event->notches});
            break;
        case SfmlEvent::Leave:
            host.post(input::MovePointer{});
            break;
        case SfmlEvent::Unfocus:
            host.post(input::LoseFocus{});
            break;
        default:
            break;
        }
    }
    sendStroke();
    if (moved)
        host.post(input::MovePointer{moved});
}

} // namespace turtlemaze
