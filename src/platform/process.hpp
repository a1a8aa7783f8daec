#pragma once

#include "support/progress.hpp"

#include <filesystem>
#include <functional>
#include <memory>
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
    static constexpr std::size_t mostProcesses = 128;
    static constexpr std::size_t mostThreads = 1000;
    static constexpr int filterDescriptor = 6;
    static constexpr int newsDescriptor = 5;

    std::vector<std::string> command;
    std::filesystem::path folder;         ///< to run in; empty for this one
    std::vector<std::string> environment; ///< NAME=VALUE
    bool getsOurEnvironment = true;       ///< as well
    ProcessInput* input = nullptr;
    double seconds = 10; ///< not counting those in which it waits for a busy processor
    std::size_t mostMemory = std::size_t{2} << 30; ///< in use, with its children
    bool recursesDeeply = false;                   ///< which gets it a large stack
    std::size_t largestFile = 0;                   ///< that it may write, if there is a limit
    std::filesystem::path scratch;                 ///< to remove, if we are killed meanwhile
    /// The command is then a sandbox, in which the program is the child of its child, and which
    /// exits with 128 and the number of the signal if one ends the program. It reads a seccomp
    /// program from `filterDescriptor`. It writes a byte to `newsDescriptor` once it is made, and
    /// another if the program then cannot be started.
    bool isEnclosed = false;
    /// It then gets two descriptors as further arguments. For each byte on the first it does one
    /// job, and writes that job's wait status to the second, in four bytes with the highest first.
    bool takesJobs = false;
};

struct ProcessEnd {
    enum Kind { Exited, Signalled, TimedOut, OutOfMemory, TooManyProcesses, Stopped, NotStarted };

    Kind kind;
    int status = 0;            ///< of the exit
    std::string reason;        ///< the system's words for the signal, or for why it did not start
    bool lacksSandbox = false; ///< it was to be enclosed, and that failed before the program began
};

/// A running program. However it ends, and even if we are killed, none of its children is left.
class Process {
public:
    /// Throws Error.
    explicit Process(ProcessRequest request);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Runs it to its end, or through one job, and shows `listen` its output and errors as they
    /// come until that returns false. Throws Cancelled.
    ProcessEnd run(const std::function<bool(std::string_view)>& listen, const Progress& progress);

    /// Not once a job has left a process behind, or a change to its sandbox that cannot be undone.
    bool canRunAgain() const;

private:
    class Supervised;
    std::unique_ptr<Supervised> m_supervised;
};

/// Where `name` is on the PATH, or nothing. A name with a slash is taken as it is.
std::filesystem::path findProgram(const std::string& name);

/// Whether a limit on a user's processes, set in a sandbox, counts only those in it.
bool countsProcessesBySandbox();

/// Whether standard input is a pipe or a file, and so no person at a terminal.
bool inputIsPiped();

/// What has been piped to standard input, without waiting long for more.
std::string inputSoFar();

} // namespace turtlemaze
