#include "app/interface.hpp"

#include "app/view/popups/popups.hpp"

#include <utility>

namespace turtlemaze {

constexpr double tooltipDelay = 0.5;
constexpr float leastDrag = 4;

Interface::Interface(Launch launch) : m_app(std::move(launch), paintThumbnail) {
    update(action::Tick{0}); // for the effects of the start
}

Output Interface::runOneFrame(std::deque<Input>& inputs) {
    while (m_effects.empty() && !inputs.empty()) {
        std::visit([&](auto& input) { take(std::move(input)); }, inputs.front());
        inputs.pop_front();
    }
    if (!m_effects.empty())
        return {takeEffects()};
    return {.scene =
                m_isShown && std::exchange(m_needsShowing, false) ? &picture().scene : nullptr};
}

const WindowPicture& Interface::picture() {
    if (std::exchange(m_isStale, false)) {
        const bool wantsTooltip = !m_grip && m_secondsToTooltip && *m_secondsToTooltip <= 0;
        m_picture = drawWindow(m_app, {m_pointer, wantsTooltip}, m_painters);
    }
    return m_picture;
}

bool Interface::update(Action action) {
    App::Update result = m_app.update(std::move(action));
    for (Effect& effect : result.effects)
        m_effects.push_back(std::move(effect));
    return result.hasChanged;
}

void Interface::take(Action action) {
    if (const auto* tick = std::get_if<action::Tick>(&action)) {
        if (m_secondsToTooltip > 0 && (*m_secondsToTooltip -= tick->seconds) <= 0)
            invalidate();
    } else if (!std::holds_alternative<action::Reply>(action) &&
               !std::holds_alternative<action::ReportProgress>(action)) {
        m_secondsToTooltip.reset();
    }
    if (update(std::move(action)))
        invalidate();
}

void Interface::take(input::Expose exposure) {
    m_isShown = exposure.isShown;
    m_needsShowing = true;
}

void Interface::take(input::MovePointer move) {
    m_pointer = move.pixels
                    ? std::optional(*move.pixels * (1 / m_app.display().appearance().scale()))
                    : std::nullopt;
    m_secondsToTooltip = tooltipDelay;
    invalidate();
    if (!m_grip || !m_pointer)
        return;
    m_grip->isDrag = m_grip->isDrag || (*m_pointer - m_grip->start).length() > leastDrag;
    if (m_grip->isPainting())
        take(m_grip->hotspot.paints(*m_pointer, false, false));
    else if (m_grip->hotspot.pans && m_grip->isDrag)
        take(action::Pan{*m_grip->hotspot.pans, *m_pointer - m_grip->start});
    else if (m_grip->hotspot.scrub && m_grip->button == PointerButton::Left)
        take(m_grip->hotspot.scrub(*m_pointer));
}

void Interface::take(input::Press press) {
    const auto [button, pixels] = press;
    take(input::LoseFocus{});
    take(input::MovePointer{pixels});
    if (const Hotspot* hotspot = frontmostAt(picture().hotspots, *m_pointer)) {
        m_grip = Grip{button, *hotspot, *m_pointer};
        if (m_grip->isPainting())
            take(m_grip->hotspot.paints(*m_pointer, true, button == PointerButton::Right));
        take(input::MovePointer{pixels});
    }
}

void Interface::take(input::Release release) {
    const auto [button, pixels] = release;
    if (!m_grip || m_grip->button != button)
        return;
    take(input::MovePointer{pixels});
    const Grip grip = *std::exchange(m_grip, std::nullopt);
    const Hotspot& hotspot = grip.hotspot;
    if (grip.isPainting())
        return take(action::EndStroke{});
    if (button == PointerButton::Left && hotspot.click && hotspot.rect.contains(*m_pointer) &&
        !(hotspot.pans && grip.isDrag))
        if (const std::optional<Action> action = hotspot.click(*m_pointer))
            take(*action);
}

void Interface::take(input::LoseFocus /*loss*/) {
    if (const std::optional<Grip> grip = std::exchange(m_grip, std::nullopt);
        grip && grip->isPainting())
        take(action::EndStroke{});
}

void Interface::take(input::TurnWheel turn) {
    const auto [pixels, notches] = turn;
    take(input::MovePointer{pixels});
    const std::vector<Hotspot>& hotspots = picture().hotspots;
    for (auto hotspot = hotspots.rbegin(); hotspot != hotspots.rend(); ++hotspot) {
        if (!hotspot->rect.contains(*m_pointer))
            continue;
        if (hotspot->wheel)
            return take(hotspot->wheel(*m_pointer, notches));
        if (hotspot->stopsWheel)
            return;
    }
}

} // namespace turtlemaze
