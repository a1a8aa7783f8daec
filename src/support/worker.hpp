#pragma once

#include "platform/job.hpp"

#include <optional>
#include <vector>

namespace turtlemaze {

/// Runs one job at a time for a thread that must not wait, such as the window's.
template <typename Result>
class Worker {
public:
    /// Starts `work(Progress&)` in place of any that is running.
    template <typename Work>
    void start(Work work) {
        cancel();
        m_job = std::make_unique<Job<Result>>(std::move(work));
        m_started = Clock::now();
    }

    /// Returns at once; the cancelled job ends in the background.
    void cancel() {
        if (m_job) {
            m_job->cancel();
            m_cancelled.push_back(std::move(m_job));
        }
    }

    /// The result, once, if the job ends within `patience`. Throws what the job threw.
    std::optional<Result> poll(std::chrono::milliseconds patience = {}) {
        std::erase_if(m_cancelled, [](const auto& job) { return job->isDone(); });
        if (!m_job || !m_job->isDone(patience))
            return std::nullopt;
        return std::exchange(m_job, nullptr)->take();
    }

    bool isBusy() const { return m_job != nullptr; }

    /// How far the job is, once it has run long enough for that to be worth showing.
    std::optional<double> progressToShow() const {
        if (!m_job || Clock::now() - m_started < std::chrono::milliseconds(200))
            return std::nullopt;
        return m_job->fraction();
    }

private:
    using Clock = std::chrono::steady_clock;

    std::unique_ptr<Job<Result>> m_job;
    std::vector<std::unique_ptr<Job<Result>>> m_cancelled;
    Clock::time_point m_started;
};

/// How long the window waits for a job that it has just started: about a frame. A small maze is
/// done by then, and never shows a half-ready picture.
inline constexpr std::chrono::milliseconds briefWait{25};

} // namespace turtlemaze
