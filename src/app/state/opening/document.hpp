#pragma once

#include "app/host/files.hpp"
#include "formats/formats.hpp"
#include "loading/maze_source.hpp"
#include "replay/recording.hpp"

#include <optional>
#include <string>

namespace turtlemaze {

/// A maze, and what it takes to read it again.
struct Document {
    MazeSource source;
    ReadOptions options;
    MazeFile file;
    std::optional<FileStamp> stamp;                 ///< only if it lies in a file
    std::optional<FileStamp> stampWhenRead = stamp; ///< or saved; `stamp` follows later changes too
    SharedRecording recording;                      ///< if it is a saved trace

    /// Reads `source`. What a pipe gives is kept, since it gives it only once. Throws Error.
    static Document load(const MazeSource& source, const ReadOptions& options, const Files& files,
                         Progress& progress);

    bool awaitsPick() const { return file.mazesInFile > 1 && options.pick == 0; }
    bool canBeReadAgain() const { return source.bytes || stamp; }

    /// Whether both come from one file and have one size.
    bool isVersionOf(const Document& other) const;

    // The options that read it again with one correction.
    ReadOptions withRole(const std::string& symbol, Role role) const;

    ReadOptions withCost(const std::string& symbol, int cost) const;

    ReadOptions withWallsSwapped() const;

    /// A start or goal that was picked might be a wall after a correction.
    ReadOptions withoutEnds() const;

    // In these two, the other end stays where it is, even if it was guessed from this one.
    ReadOptions withStartAt(Point square) const;

    ReadOptions withGoalAt(Point square) const;
};

} // namespace turtlemaze
