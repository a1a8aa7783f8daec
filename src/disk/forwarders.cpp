// FORWARDER: see loading/loading.hpp.
#include "loading/loading.hpp"
#include "students/saved_trace.hpp"

namespace turtlemaze {

MazeSource MazeSource::fromArgument(const std::string& argument) {
    return sourceFromArgument(argument);
}

Program Program::fromFile(const std::string& path) {
    return programFromFile(path);
}

Marked ClassChecker::check(const Submission& submission) {
    return mark(withBytes(submission, m_progress));
}

MazeSource rereadable(MazeSource source, Progress& progress) {
    return isRegularFile(source.path) ? source : withBytes(source, progress);
}

MazeFile loadPreview(const MazeSource& source, const ReadOptions& options, Progress& progress) {
    progress.beginStage(0, 0.5);
    return previewIn(withBytes(source, progress), options, progress);
}

SharedRecording loadSavedTrace(const MazeSource& source, const ReadOptions& options, MazeFile& file,
                               Progress& progress) {
    return file.format == Format::Trace
               ? savedTraceIn(withBytes(source, progress), options, file, progress)
               : nullptr;
}

} // namespace turtlemaze
