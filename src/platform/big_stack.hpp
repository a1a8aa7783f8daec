#pragma once

#include <cstddef>
#include <functional>

namespace turtlemaze {

/// Runs `work` on a thread with a stack of `bytes`, or as much as the system can spare, and waits
/// for it. `work` is told how many bytes it may use. Its exceptions are thrown again here.
void runOnBigStack(std::size_t bytes, const std::function<void(std::size_t usableBytes)>& work);

} // namespace turtlemaze
