#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// An entry of a download. Its name is only text, and has no part in where its bytes are kept.
struct StoredFile {
    static constexpr std::uint64_t mostBytes = 64 << 20;

    std::string path;    ///< in UTF-8, with / between its parts
    std::string place;   ///< on the disk; empty for a folder, and if it has a problem
    std::string problem; ///< why it is left out, such as "it is a link"
    bool isFolder = false;
    std::int64_t time = 0;    ///< of its last change
    std::int64_t attempt = 0; ///< higher in a student's later hand-in
    std::int64_t copy = 0;    ///< higher in the later of two files with one name

    /// "ada" and "src/maze.py" of "ada/src/maze.py".
    std::string top() const;
    std::string belowTop() const;
    bool liesInFolder() const { return isFolder || path.find('/') != std::string::npos; }
    StoredFile renamed(std::string name) const;
    /// Sets the problem of a file of over `mostBytes`.
    void refuseAsTooLarge();
};

using StoredFiles = std::vector<StoredFile>;

/// Whether a system or a tool made the file or folder of this name, and no student.
bool isClutter(std::string_view name);

bool isNameOfArchive(std::string_view name);

/// "ada" of "ada.py" and of "ada.tar.gz".
std::string withoutExtensions(std::string_view name);

} // namespace turtlemaze
