#include "app/interface.hpp"

#include "app/controls.hpp"
#include "app/view/popups/popups.hpp"

#include <algorithm>
#include <cmath>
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

bool Interface::isStill() const {
    return m_wasTickIdle && m_app.messages().toast.empty() && !(m_secondsToTooltip > 0);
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
    const bool isTick = std::holds_alternative<action::Tick>(action);
    const bool hasChanged = update(std::move(action));
    m_wasTickIdle = isTick && !hasChanged;
    if (hasChanged)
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
    else if (!m_grip->hotspot.pans)
        swipe();
}

void Interface::swipe() {
    constexpr float forOneNotch = 50;
    const float notches =
        std::trunc((m_pointer->y - m_grip->start.y - m_grip->swiped) / forOneNotch);
    if (notches != 0 && turnWheelAt(m_grip->start, notches)) {
        m_grip->swiped += notches * forOneNotch;
        m_grip->hotspot.click = nullptr;
    }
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
    take(input::MovePointer{turn.pixels});
    turnWheelAt(*m_pointer, turn.notches);
}

bool Interface::turnWheelAt(Vec place, float notches) {
    const std::vector<Hotspot>& hotspots = picture().hotspots;
    const auto front =
        std::find_if(hotspots.rbegin(), hotspots.rend(), [&](const Hotspot& hotspot) {
            return hotspot.rect.contains(place) && (hotspot.wheel || hotspot.stopsWheel);
        });
    if (front == hotspots.rend() || !front->wheel)
        return false;
    take(front->wheel(place, notches));
    return true;
}

void Interface::take(const input::Operate& operation) {
    const std::vector<Control> controls = controlsOf(picture());
    const auto control = std::ranges::find(controls, operation.control, &Control::id);
    if (control == controls.end())
        return;
    const Hotspot hotspot = *control->hotspot; // the picture may be drawn anew meanwhile
    if (control->kind == Control::Board) {
        operateMaze(hotspot, operation.arrow);
    } else if (hotspot.knob && operation.arrow) {
        const auto& [from, to, share, stride] = *hotspot.knob;
        const Offset way = offsetOf(*operation.arrow);
        const int forwards = way.cols + (from.x == to.x ? way.rows : -way.rows);
        take(hotspot.scrub(from + (to - from) * static_cast<float>(share + forwards * stride)));
    } else if (hotspot.click && !operation.arrow) {
        if (const std::optional<Action> action = hotspot.click(hotspot.rect.centre()))
            take(*action);
    }
}

std::optional<Point> Interface::squarePointedAt(const Hotspot& hotspot) const {
    return m_pointer && hotspot.pans ? hotspot.pans->squareAt(*m_pointer) : std::nullopt;
}

void Interface::operateMaze(const Hotspot& hotspot, std::optional<Direction> arrow) {
    const Viewport& viewport = *hotspot.pans;
    const std::optional<Point> pointed = squarePointedAt(hotspot);
    std::optional<Point> square = pointed ? pointed : viewport.squareAt(viewport.frame().centre());
    if (!square)
        return;
    if (pointed && arrow &&
        viewport.frame().contains(viewport.centreOf(pointed->neighbour(*arrow))))
        square = pointed->neighbour(*arrow);
    const Vec pixels = viewport.centreOf(*square) * m_app.display().appearance().scale();
    take(input::MovePointer{pixels});
    if (pointed && !arrow) {
        take(input::Press{PointerButton::Left, pixels});
        take(input::Release{PointerButton::Left, pixels});
    }
}

} // namespace turtlemaze
