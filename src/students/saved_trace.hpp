#pragma once

#include "loading/loading.hpp"
#include "replay/recording.hpp"
#include "search/running.hpp"

namespace turtlemaze {

/// The search that was saved with `file`, which `source` gave. Null unless that is a trace, and
/// `options` leave its maze as it was. If none of our searches does just the same, a note says so.
inline SharedRecording loadSavedTrace(const MazeSource& source, const ReadOptions& options,
                                      MazeFile& file, Progress& progress) {
    if (file.format != Format::Trace || options.start || !options.goals.empty() || options.wall ||
        !options.roles.empty() || !options.costs.empty())
        return nullptr;
    std::string bytes = loadBytes(source, progress);
    Trace trace = namingErrors(
        source, [&] { return readTrace(asPlainUtf8(std::move(bytes)), *file.maze, progress); });
    if (!recognise(trace, *file.maze, progress)) {
        const std::optional<Method> named = methodNamedIn(trace);
        file.notes.push_back(
            Diagnostic(
                named ? fmt::format("Its events differ from those of {}, the search that it names.",
                                    named->search->label)
                      : "It names none of the built-in searches, so its steps are told in plain "
                        "words.")
                .asWarning());
    }
    for (const Mishap& mishap : trace.mishaps)
        file.notes.emplace_back(mishap.words);
    return recordingOf(file.maze, std::move(trace), progress);
}

} // namespace turtlemaze
