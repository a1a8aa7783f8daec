#pragma once

#include "students/saved_trace.hpp"

namespace turtlemaze {

/// When a file was last written and how large it was, to notice changes.
struct FileStamp {
    std::filesystem::file_time_type time;
    std::uintmax_t size = 0;

    /// Nothing for what is not a regular file.
    static std::optional<FileStamp> of(const std::filesystem::path& path) {
        std::error_code error;
        if (path == "-" || !std::filesystem::is_regular_file(path, error))
            return std::nullopt;
        return FileStamp{std::filesystem::last_write_time(path, error),
                         std::filesystem::file_size(path, error)};
    }

    bool operator==(const FileStamp&) const = default;
};

/// A maze, and what it takes to read it again.
struct Document {
    MazeSource source;
    ReadOptions options;
    MazeFile file;
    std::optional<FileStamp> stamp;                 ///< only if it lies in a file
    std::optional<FileStamp> stampWhenRead = stamp; ///< or saved; `stamp` follows later changes too
    SharedRecording recording;                      ///< if it is a saved trace

    /// Reads `source`. What a pipe gives is kept, since it gives it only once. Throws Error.
    static Document load(MazeSource source, const ReadOptions& options, Progress& progress) {
        // The stamp comes first, so that a change during the reading is not missed.
        const std::optional<FileStamp> stamp = FileStamp::of(source.path);
        source = rereadable(std::move(source), progress);
        Document document{source, options, loadPreview(source, options, progress), stamp};
        document.recording = loadSavedTrace(source, options, document.file, progress);
        return document;
    }

    bool awaitsPick() const { return file.mazesInFile > 1 && options.pick == 0; }
    bool canBeReadAgain() const { return source.bytes || stamp; }

    /// Whether both come from one file and have one size.
    bool isVersionOf(const Document& other) const {
        return !source.path.empty() && source.path == other.source.path &&
               options.pick == other.options.pick && file.maze->rows() == other.file.maze->rows() &&
               file.maze->cols() == other.file.maze->cols();
    }

    // The options that read it again with one correction.
    ReadOptions withRole(const std::string& symbol, Role role) const {
        ReadOptions corrected = withoutEnds();
        std::erase_if(corrected.roles, [&](const auto& other) {
            return role == Role::Start && other.second == role;
        });
        corrected.costs.erase(symbol);
        corrected.roles[symbol] = role;
        return corrected;
    }

    ReadOptions withCost(const std::string& symbol, int cost) const {
        ReadOptions corrected = options;
        corrected.roles.erase(symbol);
        if (corrected.wall == symbol)
            corrected.wall.reset();
        corrected.costs[symbol] = cost;
        return corrected;
    }

    // In a picture, what is drawn in colour stays floor.
    ReadOptions withWallsSwapped() const {
        ReadOptions corrected = withoutEnds();
        const bool isPicture = file.format == Format::Picture;
        for (const SymbolUse& symbol : file.symbols)
            if (symbol.role == Role::Wall ||
                (symbol.role == Role::Floor && !symbol.isStray &&
                 (!isPicture || isOneOf(symbol.name, {"black", "white"}))))
                corrected.roles[symbol.name] = symbol.role == Role::Wall ? Role::Floor : Role::Wall;
        return corrected;
    }

    /// A start or goal that was picked might be a wall after a correction.
    ReadOptions withoutEnds() const {
        ReadOptions rest = options;
        rest.start.reset();
        rest.goals.clear();
        return rest;
    }

    // In these two, the other end stays where it is, even if it was guessed from this one.
    ReadOptions withStartAt(Point square) const {
        ReadOptions corrected = options;
        corrected.start = square;
        if (!file.maze->style().unmarkedExits)
            corrected.goals = file.maze->goals();
        return corrected;
    }

    ReadOptions withGoalAt(Point square) const {
        ReadOptions corrected = options;
        corrected.start = file.maze->start();
        corrected.goals = {square};
        return corrected;
    }
};

/// Looks at a document's file now and then.
class FileWatch {
public:
    /// Returns true once for each change, when it has settled, and stamps `document` anew.
    bool noticeChange(Document& document, double seconds) {
        constexpr double secondsBetweenLooks = 0.2;
        m_sinceLook += seconds;
        if (m_sinceLook < secondsBetweenLooks || !document.stamp)
            return false;
        m_sinceLook = 0;
        // Two looks must agree, so that a file is not read while an editor is still writing it.
        const std::optional<FileStamp> now = FileStamp::of(document.source.path);
        if (std::exchange(m_lastSeen, now) != now || !now || now == document.stamp)
            return false;
        document.stamp = now;
        return true;
    }

private:
    double m_sinceLook = 0;
    std::optional<FileStamp> m_lastSeen;
};

} // namespace turtlemaze
