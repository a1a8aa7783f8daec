#include "support/limits.hpp"

#include <utility>

namespace turtlemaze {

static Limits& currentLimits() {
    static Limits current;
    return current;
}

const Limits& limits() {
    return currentLimits();
}

void setLimits(Limits chosen) {
    currentLimits() = std::move(chosen);
}

} // namespace turtlemaze
