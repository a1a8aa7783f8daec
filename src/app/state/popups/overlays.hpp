#pragma once

#include "app/actions/action.hpp"
#include "app/state/popups/number_typing.hpp"

namespace turtlemaze {

/// What lies over the window and takes its keys.
enum class Overlay {
    None,
    Help,
    Keys,
    Lessons,
    Gallery,
    Menu,
    Searches,
    Rules,
    View,
    Generate,
    Export
};

/// Keeps at most one of them open.
class Overlays {
public:
    Overlay current() const { return m_current; }
    void close();
    const NumberTyping& typing() const { return m_typing; }
    NumberTyping& typing() { return m_typing; }

    bool isOn(Command command) const;
    void run(Command command);
    bool take(const Action& action);

private:
    Overlay m_current = Overlay::None;
    NumberTyping m_typing;
};

} // namespace turtlemaze
