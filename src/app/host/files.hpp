#pragma once

#include "app/actions/file_stamp.hpp"
#include "loading/maze_source.hpp"
#include "students/class_list.hpp"
#include "students/run/program.hpp"
#include "support/progress.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// A host's files, for reading only. The app never holds this: the host lends it to the work of an
/// effect. What takes a `progress` may be slow, and throws Cancelled when that asks for it.
class Files {
public:
    virtual ~Files() = default;

    /// Nothing for what is not a regular file.
    virtual std::optional<FileStamp> stampOf(const std::string& path) const = 0;
    /// `path` as it can be found again from anywhere.
    virtual std::string fullPathOf(const std::string& path) const = 0;
    /// The files that are meant, if `text` is what a file manager copies.
    virtual std::vector<std::string> pathsNamedIn(std::string_view text) const = 0;

    /// `paths`, with each folder replaced by the files in and below it, in order of name.
    virtual std::vector<std::string> filesAmong(const std::vector<std::string>& paths,
                                                Progress& progress) const = 0;
    /// The same, and also the places where a student's file should be and is not.
    virtual std::vector<Submission> submissionsAmong(const std::vector<std::string>& paths,
                                                     Progress& progress) const = 0;

    /// Its own, or else those of its file. Throws Error as soon as they can be no maze.
    virtual std::string bytesOf(const MazeSource& source, Progress& progress) const = 0;
    /// Reads `submission`. A failure becomes its problem.
    virtual Submission withBytes(Submission submission, Progress& progress) const = 0;
    /// Text of any shape. Throws Error.
    virtual std::string readText(const std::string& path, Progress& progress) const = 0;

    virtual FileKind kindOfFile(const std::string& path) const = 0;
    /// Throws Error unless that kind is Runnable.
    virtual Program programFromFile(const std::string& path) const = 0;
};

} // namespace turtlemaze
