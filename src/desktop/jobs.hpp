#pragma once

#include "app/actions/action.hpp"
#include "platform/job.hpp"

#include <any>
#include <chrono>
#include <functional>
#include <list>
#include <optional>
#include <vector>

namespace turtlemaze {

/// The app's tasks that are under way, each on a thread of its own.
class Jobs {
public:
    using Clock = std::chrono::steady_clock;

    Jobs() = default;
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    /// Cancels them all, and waits for them to notice.
    ~Jobs();

    enum class Pace {
        Awaited,    ///< the next picture is worth holding back for it, briefly
        Background, ///< such as a dialog
    };
    void start(TaskId task, Pace pace, std::function<std::any(Progress&)> work);
    /// No reply will come. Returns at once, and with whether it was awaited and had not ended.
    bool cancel(TaskId task);
    /// Whether a reply is still to come.
    bool areRunning() const;

    /// The replies that are there. Awaited jobs that are new since the last call get until
    /// `deadline`.
    std::vector<Action> takeReplies(Clock::time_point deadline);
    /// How far those have come that are taking long enough to show it.
    std::vector<Action> takeProgress();

private:
    struct Running {
        Running(TaskId id, Pace itsPace, std::function<std::any(Progress&)> work);

        TaskId task;
        Pace pace;
        bool isNew = true;
        bool isCancelled = false;
        Clock::time_point started = Clock::now();
        std::optional<double> reported;
        Job<std::any> job;
    };

    std::list<Running> m_running;
};

} // namespace turtlemaze
