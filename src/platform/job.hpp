#pragma once

#include "support/progress.hpp"

#include <chrono>
#include <future>
#include <memory>
#include <utility>

namespace turtlemaze {

/// Work on another thread. Destroying a job cancels it and waits for it to notice.
template <typename Result>
class Job {
public:
    /// Starts `work(Progress&)`.
    template <typename Work>
    explicit Job(Work work)
        : m_result(std::async(std::launch::async, [this, work = std::move(work)]() mutable {
              return work(m_progress);
          })) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    void cancel() { m_progress.cancel(); }
    double fraction() const { return m_progress.fraction(); }

    /// Whether the work has ended, after waiting at most `patience` for that.
    bool isDone(std::chrono::milliseconds patience = {}) const {
        return m_result.wait_for(patience) == std::future_status::ready;
    }

    /// Waits for the result, or throws what the work threw. Call it once.
    Result take() { return m_result.get(); }

private:
    Progress m_progress;
    std::future<Result> m_result;
};

} // namespace turtlemaze
