#pragma once

#include <sys/types.h>

#include <cstddef>

namespace turtlemaze {

/// Whether this system tells what processes really use.
bool canMeasureUsage();

/// What all the descendants of a process use together.
struct Usage {
    std::size_t processes = 0;
    std::size_t threads = 0;
    std::size_t memory = 0; ///< without addresses that are only reserved, as for a thread's stack
    double seconds = 0;     ///< on a processor, with those of children that have ended
    bool wantsProcessor = false;
};

/// It counts no further once there are over `mostProcesses`, and is exact only near `mostMemory`.
Usage usageBelow(pid_t ancestor, std::size_t mostProcesses, std::size_t mostMemory);

/// The first child of `parent`, or 0. It allocates nothing.
pid_t firstChildOf(pid_t parent);

} // namespace turtlemaze
