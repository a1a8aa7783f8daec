#include "students/saved_trace.hpp"

#include "search/running.hpp"
#include "support/decoding.hpp"
#include "trace/text_form.hpp"

#include <optional>
#include <utility>

namespace turtlemaze {

SharedRecording savedTraceIn(const MazeSource& source, std::string bytes,
                             const ReadOptions& options, MazeFile& file, Progress& progress) {
    if (file.format != Format::Trace || options.start || !options.goals.empty() || options.wall ||
        !options.roles.empty() || !options.costs.empty())
        return nullptr;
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
