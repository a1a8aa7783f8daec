#pragma once

#include "platform/desktop.hpp"
#include "platform/x11/connection.hpp"

#include <X11/Xproto.h>

#include <utility>

// Declared here because Xlibint.h, which has it, also defines macros called min and max.
using WireToEvent = Bool (*)(Display*, XEvent*, xEvent*);
extern "C" WireToEvent XESetWireToEvent(Display*, int, WireToEvent);

namespace turtlemaze {

/// SFML's own connection, while its OpenGL context is current; or null.
Display* displayOfWindow(GlFunctionFinder findGlFunction);

/// Copies the events of one `type` from SFML's connection, with a hook inside Xlib, for what SFML
/// discards. There can be one at a time for each type, since the hooks take no data.
template <int type>
class Overhearing {
public:
    explicit Overhearing(Display* display) : m_display(display) {
        previousHook = XESetWireToEvent(display, type, overhear);
    }
    Overhearing(const Overhearing&) = delete;
    Overhearing& operator=(const Overhearing&) = delete;
    ~Overhearing() { XESetWireToEvent(m_display, type, previousHook); }

    /// The oldest that has not been taken yet.
    std::optional<XEvent> take() {
        if (heard.empty())
            return std::nullopt;
        const XEvent event = heard.front();
        heard.erase(heard.begin());
        return event;
    }

private:
    // Xlib is locked in here, so this must not call it.
    static Bool overhear(Display* display, XEvent* event, xEvent* wire) {
        const Bool keep = previousHook(display, event, wire);
        if (keep != 0)
            heard.push_back(*event);
        return keep;
    }

    static inline WireToEvent previousHook = nullptr;
    static inline std::vector<XEvent> heard;
    Display* m_display;
};

} // namespace turtlemaze
