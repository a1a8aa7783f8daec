#include "platform/posix/process/usage.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <limits>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

namespace fs = std::filesystem;

static void addDescendants(const fs::path& process, std::size_t most,
                           std::vector<fs::path>& found) {
    std::error_code error;
    for (fs::directory_iterator thread(process / "task", error), end; thread != end;
         thread.increment(error)) {
        std::ifstream children(thread->path() / "children");
        for (std::string id; found.size() <= most && children >> id;) {
            const fs::path child = "/proc/" + id;
            found.push_back(child);
            addDescendants(child, most, found);
        }
    }
}

/// From a line such as "Pss:  120 kB".
static std::optional<std::size_t> bytesNamed(std::string_view name, const fs::path& file) {
    std::ifstream lines(file);
    for (std::string word; lines >> word;
         lines.ignore(std::numeric_limits<std::streamsize>::max(), '\n'))
        if (std::size_t kilobytes = 0; word == name && lines >> kilobytes)
            return kilobytes * 1024;
    return std::nullopt;
}

/// The fields of its `stat` file that follow its name, beginning with its state.
static std::vector<std::string> statusOf(const fs::path& process) {
    std::string line;
    std::getline(std::ifstream(process / "stat"), line, '\0');
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    return {std::istream_iterator<std::string>(fields), {}};
}

bool canMeasureUsage() {
    return access("/proc/thread-self/children", R_OK) == 0;
}

/// The folder of one of its threads that is alive, which the first need not be.
static fs::path addThreads(const fs::path& process, Usage& usage) {
    fs::path living = process;
    std::error_code error;
    for (fs::directory_iterator thread(process / "task", error), end; thread != end;
         thread.increment(error)) {
        ++usage.threads;
        const std::vector<std::string> fields = statusOf(thread->path());
        if (fields.empty() || fields.front() == "Z")
            continue;
        living = thread->path();
        usage.wantsProcessor |= fields.front() == "R" || fields.front() == "D";
    }
    return living;
}

Usage usageBelow(pid_t ancestor, std::size_t mostProcesses, std::size_t mostMemory) {
    constexpr std::size_t firstTime = 11; // of four, in ticks
    std::vector<fs::path> processes;
    addDescendants("/proc/" + std::to_string(ancestor), mostProcesses, processes);
    Usage usage{processes.size()};
    if (usage.processes > mostProcesses)
        return usage;
    for (fs::path& process : processes) {
        const std::vector<std::string> fields = statusOf(process);
        if (fields.size() < firstTime + 4)
            continue; // it has just ended
        for (std::size_t time = firstTime; time < firstTime + 4; ++time)
            usage.seconds += std::stod(fields[time]) / static_cast<double>(sysconf(_SC_CLK_TCK));
        process = addThreads(process, usage);
        usage.memory += bytesNamed("VmRSS:", process / "status").value_or(0);
    }
    if (usage.memory <= mostMemory)
        return usage;
    // That counts again and again what forked processes share. This is exact, but slow.
    usage.memory = 0;
    for (const fs::path& process : processes)
        usage.memory += bytesNamed("Pss:", process / "smaps_rollup")
                            .value_or(bytesNamed("VmRSS:", process / "status").value_or(0));
    return usage;
}

pid_t firstChildOf(pid_t parent) {
    std::array<char, 64> text{};
    fmt::format_to_n(text.data(), text.size() - 1, "/proc/{0}/task/{0}/children", parent);
    const int file = open(text.data(), O_RDONLY | O_CLOEXEC);
    text.fill('\0');
    const bool hasAny = read(file, text.data(), text.size() - 1) > 0;
    close(file);
    return hasAny ? std::atoi(text.data()) : 0;
}

} // namespace turtlemaze
