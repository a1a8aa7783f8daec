#pragma once

#include "support/progress.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace turtlemaze {

/// A new folder that only this user can read. It is removed again with all that is in it.
class TemporaryFolder {
public:
    /// Throws Error.
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return m_path; }

    /// Adds a file, and returns its path. Throws Error.
    std::string write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path m_path;
};

/// What programs get to read, each from its beginning.
struct ProcessInput {
    std::string text;
    bool goesOn = false; ///< with our own standard input, which is added to the text as it comes
    std::size_t untaken = 0; ///< bytes at the end of the text that are still on our input too
};

/// A program to start. No shell ever sees its words.
struct ProcessRequest {
    std::vector<std::string> command;
    std::filesystem::path folder;         ///< to run in; empty for this one
    std::vector<std::string> environment; ///< NAME=VALUE, added to ours
    ProcessInput* input = nullptr;
    double seconds = 10;
    std::size_t mostMemory = std::size_t{2} << 30; ///< in use, with its children
    bool recursesDeeply = false;                   ///< which gets it a large stack
    std::filesystem::path scratch;                 ///< to remove, if we are killed meanwhile
};

struct ProcessEnd {
    enum Kind { Exited, Signalled, TimedOut, OutOfMemory, Stopped, NotStarted };

    Kind kind;
    int status = 0;     ///< of the exit
    std::string reason; ///< the system's words for the signal, or for why it did not start
};

/// Runs a program, and shows `listen` its output and errors as they come until that returns false.
/// However it ends, and even if we are killed, none of its children is left running. Throws
/// Cancelled.
ProcessEnd runProcess(const ProcessRequest& request,
                      const std::function<bool(std::string_view)>& listen,
                      const Progress& progress);

/// Whether standard input is a pipe or a file, and so no person at a terminal.
bool inputIsPiped();

/// What has been piped to standard input, without waiting long for more.
std::string inputSoFar();

} // namespace turtlemaze
