#pragma once

#include "support/error.hpp" // before Xlib makes a macro of None

#include <X11/Xlib.h>

#include <array>
#include <memory>

namespace turtlemaze {

struct CloseDisplay {
    void operator()(Display* display) const { XCloseDisplay(display); }
};
using Connection = std::unique_ptr<Display, CloseDisplay>;

/// A connection of our own to the X server, or null.
Connection connectToDisplay();

Atom atomNamed(Display* display, const char* name);

/// Sends `receiver` a client message of `type` about the window `subject`.
void sendMessage(Display* display, ::Window receiver, ::Window subject, const char* type,
                 const std::array<long, 5>& data, long mask = NoEventMask);

} // namespace turtlemaze
