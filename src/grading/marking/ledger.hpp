#pragma once

#include "grading/marking/grade.hpp"
#include "grading/roster/hand_in.hpp"
#include "platform/files.hpp"

namespace turtlemaze {

/// What a folder of marks remembers from one run to the next, in a hidden subfolder. What is
/// damaged there counts as forgotten. Threads may use it at once, for different hand-ins.
class Ledger {
public:
    static constexpr std::string_view folderName = ".turtlemaze";

    /// Of one hand-in.
    struct Entry {
        std::string files; ///< their digest
        std::string exam;  ///< the digest of the class's, even if this one had another
        bool wasAlone = false;
        Assessment assessment;
    };

    /// Of the latest run of the whole class.
    struct Sitting {
        std::string exam; ///< its digest
        std::string flags;
        double points = 0;
        std::vector<std::string> pages;
    };

    /// Throws Error if the folder cannot be made, or another run is using it.
    explicit Ledger(const std::filesystem::path& marksFolder);

    std::optional<Entry> entryOf(const HandIn& handIn) const;
    void keep(const HandIn& handIn, const Entry& entry) const;

    std::optional<Sitting> sitting() const;
    void keep(const Sitting& sitting) const;

    /// Where the copy is of the table `name` as it was written.
    std::filesystem::path copyOf(const std::string& name) const { return m_folder / name; }

private:
    std::filesystem::path placeOf(const HandIn& handIn) const;

    std::filesystem::path m_folder;
    FolderLock m_lock;
};

/// Another whenever a file's name or bytes are.
std::string digestOfFiles(const HandIn& handIn);

/// With those above it. Returns `folder`. Throws Error.
std::filesystem::path madeFolder(const std::filesystem::path& folder);

} // namespace turtlemaze
