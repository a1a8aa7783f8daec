#pragma once

#include <sys/types.h>

#include <cstddef>

namespace turtlemaze {

/// Whether this system tells how much memory processes really use.
bool canMeasureMemory();

/// Whether all the descendants of `ancestor` together use more than `bytes`. Addresses that are
/// only reserved, as for a thread's stack or by a sanitizer, do not count.
bool descendantsUseOver(pid_t ancestor, std::size_t bytes);

} // namespace turtlemaze
