#include "app/state/outbox/effects.hpp"

#include <utility>

namespace turtlemaze {

std::shared_ptr<const Ticket> Effects::issueTicket() {
    const auto ticket = std::make_shared<Ticket>(Ticket{++m_lastTask});
    m_tickets[ticket->task] = ticket;
    return ticket;
}

void Effects::note(action::ReportProgress report) {
    if (const auto found = m_tickets.find(report.task); found != m_tickets.end())
        if (const std::shared_ptr<Ticket> ticket = found->second.lock())
            ticket->progress = report.fraction;
}

std::vector<Effect> Effects::take() {
    std::vector<Effect> effects;
    for (const auto& [task, ticket] : m_tickets) {
        const auto beginsIt = [id = task](const Effect& effect) { return taskOf(effect) == id; };
        // A task that the host has not heard of need not be begun at all.
        if (ticket.expired() && std::erase_if(m_waiting, beginsIt) == 0)
            effects.emplace_back(effect::Cancel{task});
    }
    std::erase_if(m_tickets, [](const auto& entry) { return entry.second.expired(); });
    for (Effect& effect : std::exchange(m_waiting, {}))
        effects.push_back(std::move(effect));
    return effects;
}

} // namespace turtlemaze
