#include "disk/submissions.hpp"

#include "disk/read_files.hpp"

#include <algorithm>
#include <filesystem>

namespace turtlemaze {

namespace fs = std::filesystem;

/// `above` are the folders that lead to `path`, so that a link to one of them is not followed.
static void addSubmissions(const fs::path& path, std::vector<fs::path> above,
                           std::vector<Submission>& found, Progress& progress) {
    progress.report(0);
    Submission submission{path.string()};
    const auto addWithProblem = [&](const std::string& problem) {
        submission.problem = problem;
        found.push_back(submission);
    };
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!fs::exists(status) && fs::is_symlink(fs::symlink_status(path, error)))
        return addWithProblem("It is a link to something that is not there.");
    if (!fs::is_directory(status)) {
        // A pipe that the user names is meant to be read. One in a folder would wait for ever.
        if (!above.empty() && fs::exists(status) && !fs::is_regular_file(status))
            return addWithProblem("It is a pipe or a device, not a file.");
        return found.push_back(submission);
    }
    above.push_back(fs::canonical(path, error));
    if (std::ranges::count(above, above.back()) > 1)
        return addWithProblem("It is a link to a folder that it lies in.");

    std::vector<fs::path> entries;
    for (fs::directory_iterator entry(path, error), end; entry != end; entry.increment(error))
        if (!entry->path().filename().string().starts_with('.'))
            entries.push_back(entry->path());
    std::ranges::sort(entries);
    submission.isEmptyFolder = !error && entries.empty();
    if (error)
        addWithProblem(fmt::format("This folder cannot be read: {}.", error.message()));
    else if (entries.empty())
        addWithProblem("This folder has no files.");
    for (const fs::path& entry : entries)
        addSubmissions(entry, above, found, progress);
}

std::vector<Submission> submissionsAmong(const std::vector<std::string>& paths,
                                         Progress& progress) {
    std::vector<Submission> found;
    for (const std::string& path : paths)
        addSubmissions(path, {}, found, progress);
    return found;
}

Submission withBytes(Submission submission, Progress& progress) {
    try {
        if (!submission.problem)
            submission.bytes = readText(submission.path, progress);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        submission.problem = caughtDiagnostic();
    }
    return submission;
}

} // namespace turtlemaze
