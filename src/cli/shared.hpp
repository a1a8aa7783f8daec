#pragma once

#include "cli/arguments.hpp"
#include "jobs/job.hpp"
#include "jobs/loading.hpp"

#include <string_view>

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

/// Loads a maze and prints the reader's notes.
MazeFile loadAndReport(const MazeSource& source, const ReadOptions& options, Console& console);

/// Prints `maze` with the marks that `search` left in `trace`.
void printMarks(std::ostream& out, const MazeFile& file, const Search& search, const Trace& trace);

/// One line with the result and its counts.
std::string summaryOf(const Maze& maze, const Search& search, const Trace& trace);

} // namespace turtlemaze
