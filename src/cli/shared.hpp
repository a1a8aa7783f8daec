#pragma once

#include "cli/arguments.hpp"
#include "jobs/job.hpp"
#include "jobs/loading.hpp"

#include <nlohmann/json_fwd.hpp>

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

void printNotes(const MazeSource& source, const MazeFile& file, Console& console);

/// Loads a maze and prints the reader's notes.
MazeFile loadAndReport(const MazeSource& source, const ReadOptions& options, Console& console);

using Json = nlohmann::ordered_json;

/// The fields that every JSON result about a maze begins with.
Json describeAsJson(const MazeFile& file);
void printJson(std::ostream& out, const Json& json);

/// Writes a whole file, or to standard output if `path` is "-" or empty.
void writeOutput(const std::string& path, std::string_view bytes, Console& console);

/// Throws Error if writing `output` would destroy the file `kept`.
void refuseToOverwrite(const std::filesystem::path& kept, const std::filesystem::path& output);

/// Writes `maze` where -o says, in the format that --to or the file's extension says.
void saveMaze(const Maze& maze, const Arguments& arguments, Console& console);

/// One row of a maze as its course prints it.
std::string courseRow(const MazeFile& file, int row);

/// Prints the maze with the marks that `search` left in `trace`.
void printMarks(std::ostream& out, const MazeFile& file, const Search& search, const Trace& trace);

/// One line with the result and its counts.
std::string summaryOf(const Maze& maze, const Search& search, const Trace& trace);

} // namespace turtlemaze
