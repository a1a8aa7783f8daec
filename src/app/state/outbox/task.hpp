#pragma once

#include "app/state/outbox/effects.hpp"
#include "support/error.hpp"

#include <any>
#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace turtlemaze {

/// One thing at a time that the host is doing for a part of the app. Starting another cancels the
/// last, and so does destroying this.
template <typename Result>
class Task {
public:
    void compute(Effects& effects, std::function<Result(Progress&)> work,
                 bool isInBackground = false) {
        start(effects, effect::Compute{std::move(work), isInBackground});
    }

    void read(Effects& effects, std::function<Result(const Files&, Progress&)> work) {
        start(effects, effect::Read{std::move(work)});
    }

    template <typename Kind>
    requires std::same_as<typename Kind::Result, Result>
    void ask(Effects& effects, Kind effect) { start(effects, std::move(effect)); }

    void cancel() { m_ticket.reset(); }
    bool isRunning() const { return m_ticket != nullptr; }
    std::optional<double> progressToShow() const {
        return m_ticket ? m_ticket->progress : std::nullopt;
    }

    /// Takes the result out of `reply`, if that is to this task. Throws Error if the task failed.
    std::optional<Result> take(action::Reply& reply) {
        if (!m_ticket || m_ticket->task != reply.task)
            return std::nullopt;
        m_ticket.reset();
        if (reply.failure)
            throw Error(*reply.failure);
        return std::any_cast<Result>(std::move(reply.result));
    }

private:
    template <typename Kind>
    void start(Effects& effects, Kind effect) {
        m_ticket = effects.issueTicket();
        effect.task = m_ticket->task;
        effects.add(std::move(effect));
    }

    std::shared_ptr<const Ticket> m_ticket;
};

} // namespace turtlemaze
