#pragma once

// FORWARDER: this file and disk/forwarders.cpp go once the app has moved.

#include "disk/programs.hpp"
#include "disk/read_files.hpp"
#include "disk/submissions.hpp"
#include "loading/input_guard.hpp"
#include "loading/maze_in_source.hpp"
#include "platform/files.hpp"
#include "replay/recording.hpp"
#include "runner/runner.hpp"
#include "search/running.hpp"

namespace turtlemaze {

MazeSource rereadable(MazeSource source, Progress& progress);
MazeFile loadPreview(const MazeSource& source, const ReadOptions& options, Progress& progress);
SharedRecording loadSavedTrace(const MazeSource& source, const ReadOptions& options, MazeFile& file,
                               Progress& progress);

template <std::same_as<std::filesystem::path> Path>
std::vector<Path> filesAmong(const std::vector<Path>& paths, Progress& progress) {
    const auto files = filesAmong(std::vector<std::string>(paths.begin(), paths.end()), progress);
    return {files.begin(), files.end()};
}

template <std::same_as<std::filesystem::path> Path>
std::vector<Submission> submissionsAmong(const std::vector<Path>& paths, Progress& progress) {
    return submissionsAmong(std::vector<std::string>(paths.begin(), paths.end()), progress);
}

} // namespace turtlemaze
