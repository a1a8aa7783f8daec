#pragma once

#include "app/host/effect.hpp"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace turtlemaze {

/// A claim on the reply to a task. The task is cancelled when its ticket is dropped, so closing a
/// pane or leaving a mode stops its work with nothing more said.
struct Ticket {
    TaskId task;
    std::optional<double> progress;
};

/// The effects that the host has yet to hear of, and the tasks that it has yet to end.
class Effects {
public:
    void add(Effect effect) { m_waiting.push_back(std::move(effect)); }

    /// For a task, whose effect is to be added next.
    std::shared_ptr<const Ticket> issueTicket();
    void note(action::ReportProgress report);
    void noteEnd(TaskId task) { m_tickets.erase(task); }

    /// All that is waiting, after a Cancel for each task whose ticket has been dropped.
    std::vector<Effect> take();

private:
    std::vector<Effect> m_waiting;
    std::map<TaskId, std::weak_ptr<Ticket>> m_tickets;
    TaskId m_lastTask = 0;
};

} // namespace turtlemaze
