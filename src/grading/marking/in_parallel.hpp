#pragma once

#include "support/progress.hpp"

#include <cstddef>
#include <functional>

namespace turtlemaze {

/// Calls `work` with each index below `count`, on `jobs` threads, and reports the share that is
/// done. If one throws or `progress` is cancelled, the others are cancelled and that is thrown.
void forEachInParallel(std::size_t count, std::size_t jobs,
                       const std::function<void(std::size_t, Progress&)>& work, Progress& progress);

} // namespace turtlemaze
