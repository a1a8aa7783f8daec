#pragma once

#include <sys/types.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace turtlemaze {

/// The file systems in memory that a sandbox writes to, as seen from outside.
class SandboxDisk {
public:
    /// `inside` is a process in the sandbox. If that has ended, there is nothing to see.
    explicit SandboxDisk(pid_t inside);
    SandboxDisk(const SandboxDisk&) = delete;
    SandboxDisk& operator=(const SandboxDisk&) = delete;
    ~SandboxDisk();

    /// The memory that its files take. Even an empty one takes some.
    std::size_t bytes() const;

    void remember();
    /// Removes the files that are new since then. Returns whether all is now as it was.
    bool restore() const;

private:
    /// The mode of each path and, but for a folder, its size and the time of its last change.
    using Listing = std::map<std::string, std::array<std::int64_t, 4>>;

    Listing list(const Listing* known) const;

    std::vector<int> m_roots;
    Listing m_remembered;
};

} // namespace turtlemaze
