#pragma once

#include "app/part.hpp"
#include "app/popups/number_typing.hpp"

namespace turtlemaze {

/// What lies over the window and takes its keys.
enum class Overlay { None, Help, Gallery, Menu, Rules, View, Generate, Export };

/// Keeps at most one of them open.
class Overlays : public Part {
public:
    Overlay current() const { return m_current; }
    void close() {
        m_current = Overlay::None;
        m_typing.cancel();
    }
    const NumberTyping& typing() const { return m_typing; }
    NumberTyping& typing() { return m_typing; }

    bool isOn(Command command) const override;
    void run(Command command) override;
    bool take(const Action& action) override;

private:
    Overlay m_current = Overlay::None;
    NumberTyping m_typing;
};

} // namespace turtlemaze
