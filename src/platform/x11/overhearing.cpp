#include "platform/x11/overhearing.hpp"

namespace turtlemaze {

Display* displayOfWindow(GlFunctionFinder findGlFunction) {
    const auto current = reinterpret_cast<Display* (*)()>(findGlFunction("glXGetCurrentDisplay"));
    return current != nullptr ? current() : nullptr;
}

} // namespace turtlemaze
