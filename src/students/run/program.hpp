#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace turtlemaze {

/// A student's program, and how it is started.
struct Program {
    enum Language { Python, Cpp, Executable, Command };

    /// Throws Error if there is no such file, or it is none of the first three.
    static Program fromFile(const std::filesystem::path& path);
    static Program fromCommand(std::vector<std::string> words);

    /// The files of source that it names.
    std::vector<std::filesystem::path> sources() const;

    Language language;
    std::string name; ///< for the title
    std::filesystem::path file;
    std::vector<std::string> command;
};

/// What a file is, by its name and its first bytes.
enum class FileKind {
    Other,
    Data,          ///< source that only sets a value, such as a maze in an array
    Runnable,      ///< a Program
    OtherLanguage, ///< source that needs a command of its own
};

FileKind kindOfFile(const std::filesystem::path& path);

/// The whole of a source file, or nothing if it cannot be read.
std::string sourceIn(const std::filesystem::path& path);

} // namespace turtlemaze
