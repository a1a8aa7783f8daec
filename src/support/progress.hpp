#pragma once

#include <atomic>
#include <functional>
#include <stdexcept>

namespace turtlemaze {

/// Thrown out of work that was cancelled.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("Cancelled.") {}
};

/// Shared by long work and whoever waits for it on another thread.
class Progress {
public:
    /// Says how far the work is, from 0 to 1. Throws Cancelled once cancel() has been called.
    void report(double fraction);

    void throwIfCancelled() const {
        if (m_lookUp)
            m_lookUp();
        if (m_cancelled)
            throw Cancelled();
    }

    /// Makes the reports that follow fill only this part of the whole.
    void beginStage(double from, double to);

    /// For a host with one thread: the work calls `lookUp` often, which may cancel it.
    void shareThreadWith(std::function<void()> lookUp) { m_lookUp = std::move(lookUp); }
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    double fraction() const { return m_fraction; }

private:
    std::atomic<double> m_fraction = 0;
    std::atomic<bool> m_cancelled = false;
    std::function<void()> m_lookUp;
    double m_from = 0;
    double m_to = 1;
};

} // namespace turtlemaze
