#pragma once

#include "support/progress.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace turtlemaze {

/// A file, pipe or device being read. Errors give the system's reason, without the name.
class InputFile {
public:
    /// Opens `path`; "-" is standard input.
    explicit InputFile(const std::filesystem::path& path);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    /// Known for a regular file only.
    std::optional<std::size_t> size() const { return m_size; }

    /// Reads some bytes into `buffer` and returns how many: 0 at the end. While a pipe has nothing
    /// to give, it throws Cancelled if `progress` asks for that.
    std::size_t read(std::span<char> buffer, const Progress& progress) const;

private:
    int m_descriptor;
    std::optional<std::size_t> m_size;
};

/// A file that is written but not yet in its place, so that several can be sure of all being
/// written. It replaces what a link leads to, and keeps that file's owner, group and permissions.
class StagedFile {
public:
    /// Throws Error. `bytes` must outlive it.
    StagedFile(const std::filesystem::path& path, std::string_view bytes);
    ~StagedFile();

    /// Puts it in its place. Throws Error.
    void keep();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Replaces `path` with `bytes`, whole or not at all. Throws Error.
void writeAtomically(const std::filesystem::path& path, std::string_view bytes);

/// A claim on a folder, which ends with this object or with the program, however that ends.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    /// False if another has claimed it.
    bool isHeld() const { return m_isHeld; }

private:
    int m_descriptor;
    bool m_isHeld;
};

} // namespace turtlemaze
