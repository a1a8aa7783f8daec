#include "platform/posix/process_memory.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

namespace fs = std::filesystem;

static void addDescendants(const fs::path& process, std::vector<fs::path>& found) {
    std::error_code error;
    for (fs::directory_iterator thread(process / "task", error), end; thread != end;
         thread.increment(error)) {
        std::ifstream children(thread->path() / "children");
        for (std::string id; children >> id;) {
            const fs::path child = "/proc/" + id;
            found.push_back(child);
            addDescendants(child, found);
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

bool canMeasureMemory() {
    return access("/proc/thread-self/children", R_OK) == 0;
}

bool descendantsUseOver(pid_t ancestor, std::size_t bytes) {
    std::vector<fs::path> processes;
    addDescendants("/proc/" + std::to_string(ancestor), processes);
    const auto resident = [](const fs::path& process) {
        return bytesNamed("VmRSS:", process / "status").value_or(0);
    };
    std::size_t sum = 0;
    for (const fs::path& process : processes)
        sum += resident(process);
    if (sum <= bytes)
        return false;
    // That counts again and again what forked processes share. This is exact, but slow.
    sum = 0;
    for (const fs::path& process : processes)
        sum += bytesNamed("Pss:", process / "smaps_rollup").value_or(resident(process));
    return sum > bytes;
}

} // namespace turtlemaze
