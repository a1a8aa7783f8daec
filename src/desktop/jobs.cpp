#include "desktop/jobs.hpp"

#include "support/error.hpp"

#include <algorithm>
#include <utility>

namespace turtlemaze {

static action::Reply replyOf(TaskId task, Job<std::any>& job) {
    try {
        return {task, job.take()};
    } catch (const std::exception&) {
        return {task, {}, caughtDiagnostic()};
    }
}

Jobs::Running::Running(TaskId id, Pace itsPace, std::function<std::any(Progress&)> work)
    : task(id), pace(itsPace), job(std::move(work)) {}

Jobs::~Jobs() {
    for (Running& running : m_running)
        running.job.cancel();
}

void Jobs::start(TaskId task, Pace pace, std::function<std::any(Progress&)> work) {
    m_running.emplace_back(task, pace, std::move(work));
}

bool Jobs::cancel(TaskId task) {
    const auto running = std::ranges::find(m_running, task, &Running::task);
    if (running == m_running.end())
        return false;
    running->isCancelled = true;
    running->job.cancel();
    return running->pace == Pace::Awaited && !running->job.isDone();
}

bool Jobs::areRunning() const {
    return !std::ranges::all_of(m_running, &Running::isCancelled);
}

std::vector<Action> Jobs::takeReplies(Clock::time_point deadline) {
    using std::chrono::milliseconds;
    std::vector<Action> replies;
    for (auto running = m_running.begin(); running != m_running.end();) {
        const milliseconds left = std::chrono::ceil<milliseconds>(deadline - Clock::now());
        const bool waits = std::exchange(running->isNew, false) && running->pace == Pace::Awaited;
        if (!running->job.isDone(waits ? left : milliseconds())) {
            ++running;
            continue;
        }
        if (!running->isCancelled)
            replies.emplace_back(replyOf(running->task, running->job));
        running = m_running.erase(running);
    }
    return replies;
}

std::vector<Action> Jobs::takeProgress() {
    constexpr std::chrono::milliseconds longEnough{200}; // a bar that is gone sooner only flickers
    std::vector<Action> reports;
    for (Running& running : m_running) {
        const double fraction = running.job.fraction();
        if (!running.isCancelled && Clock::now() - running.started >= longEnough &&
            std::exchange(running.reported, fraction) != fraction)
            reports.emplace_back(action::ReportProgress{running.task, fraction});
    }
    return reports;
}

} // namespace turtlemaze
