#pragma once

#include "app/review.hpp"
#include "jobs/loading.hpp"
#include "jobs/worker.hpp"
#include "maze/generate.hpp"

namespace turtlemaze {

/// When a file was last written and how large it was, to notice changes.
struct FileStamp {
    std::filesystem::file_time_type time;
    std::uintmax_t size = 0;

    /// Nothing for what is not a regular file.
    static std::optional<FileStamp> of(const std::filesystem::path& path);
    bool operator==(const FileStamp&) const = default;
};

/// The open maze, and what it takes to read it again.
struct Document {
    MazeSource source;
    ReadOptions options;
    MazeFile file;
    std::optional<FileStamp> stamp;

    /// Reads `source`. What a pipe gives is kept, since it gives it only once. Throws Error.
    static Document load(MazeSource source, const ReadOptions& options, Progress& progress);
};

/// What came of opening something.
struct Opened {
    std::optional<Document> document; ///< the first that could be read
    std::vector<MazeSource> files;    ///< all that were offered, for the gallery
    std::vector<std::string> problems;
    std::optional<Review> review; ///< if it is, or could be, a student's output for the open maze
    bool isReload = false;        ///< nobody asked for it: the file changed
    bool isGenerated = false;
    bool isCorrection = false; ///< the same file, read another way
};

/// The open maze and search, which a dropped or pasted text may be a student's answer to.
struct Exercise {
    std::shared_ptr<const Maze> maze;
    Method method;
};

/// Opens mazes in the background, and opens the current one again when its file changes.
class Opener {
public:
    void open(const MazeSource& source, const ReadOptions& options = {}, bool isCorrection = false);

    /// Opens the first maze among files and folders.
    void openFirstOf(std::vector<std::filesystem::path> paths, const ReadOptions& options = {},
                     std::optional<Exercise> exercise = {});

    /// Opens pasted text.
    void openText(std::string text, Exercise exercise);

    void generate(const Recipe& recipe);

    /// Looks at the file now and then, and reloads it once a change has settled.
    void watch(Document& document, double seconds);

    std::optional<Opened> collect(std::chrono::milliseconds patience) {
        return m_worker.poll(patience);
    }
    void cancel() { m_worker.cancel(); }
    bool isBusy() const { return m_worker.isBusy(); }
    std::optional<double> progressToShow() const { return m_worker.progressToShow(); }

private:
    Worker<Opened> m_worker;
    double m_sinceLook = 0;
    std::optional<FileStamp> m_lastSeen;
};

} // namespace turtlemaze
