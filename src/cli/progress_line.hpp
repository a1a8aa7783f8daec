#pragma once

#include "cli/arguments.hpp"
#include "platform/job.hpp"

#include <ostream>

namespace turtlemaze {

/// Calls `isDone` until it says yes. On a terminal, work that takes a while gets a progress line.
void waitShowingProgress(Console& console, std::string_view activity,
                         const std::function<bool()>& isDone,
                         const std::function<double()>& fraction);

/// Returns `work(Progress&)`, showing its progress meanwhile.
template <typename Work>
auto withProgress(Console& console, std::string_view activity, Work work) {
    if (Progress unwatched; !console.showsProgress)
        return work(unwatched);
    Job<decltype(work(std::declval<Progress&>()))> job(work);
    waitShowingProgress(
        console, activity, [&] { return job.isDone(std::chrono::milliseconds(200)); },
        [&] { return job.fraction(); });
    return job.take();
}

} // namespace turtlemaze
