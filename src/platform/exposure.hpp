#pragma once

#include "platform/desktop.hpp"

#include <memory>

namespace turtlemaze {

/// Tells when a window that is not being redrawn has been uncovered. SFML has no event for that.
class ExposureWatch {
public:
    explicit ExposureWatch(NativeWindow window);
    ~ExposureWatch();

    /// Whether any of the window has been uncovered since this was last asked.
    bool takeExposure();

private:
    struct Watch;
    std::unique_ptr<Watch> m_watch;
};

} // namespace turtlemaze
