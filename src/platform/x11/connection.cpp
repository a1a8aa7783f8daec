#include "platform/x11/connection.hpp"

namespace turtlemaze {

Connection connectToDisplay() {
    return Connection(XOpenDisplay(nullptr));
}

Atom atomNamed(Display* display, const char* name) {
    return XInternAtom(display, name, False);
}

void sendMessage(Display* display, ::Window receiver, ::Window subject, const char* type,
                 const std::array<long, 5>& data, long mask) {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = subject;
    event.xclient.message_type = atomNamed(display, type);
    event.xclient.format = 32;
    for (std::size_t i = 0; i < data.size(); ++i)
        event.xclient.data.l[i] = data[i];
    XSendEvent(display, receiver, False, mask, &event);
    XFlush(display);
}

} // namespace turtlemaze
