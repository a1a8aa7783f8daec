#include "platform/posix/process_usage.hpp"

#include <unistd.h>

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

Usage usageBelow(pid_t ancestor, std::size_t mostProcesses, std::size_t mostMemory) {
    constexpr std::size_t firstTime = 11; // of four, in ticks
    constexpr std::size_t residentPages = 21;
    std::vector<fs::path> processes;
    addDescendants("/proc/" + std::to_string(ancestor), mostProcesses, processes);
    Usage usage{processes.size()};
    if (usage.processes > mostProcesses)
        return usage;
    for (const fs::path& process : processes) {
        const std::vector<std::string> fields = statusOf(process);
        if (fields.size() <= residentPages)
            continue; // it has just ended
        usage.wantsProcessor |= fields.front() == "R" || fields.front() == "D";
        for (std::size_t time = firstTime; time < firstTime + 4; ++time)
            usage.seconds += std::stod(fields[time]) / static_cast<double>(sysconf(_SC_CLK_TCK));
        usage.memory += std::stoull(fields[residentPages]) * getpagesize();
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

} // namespace turtlemaze
