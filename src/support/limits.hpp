#pragma once

#include <cstddef>
#include <functional>
#include <limits>

namespace turtlemaze {

/// How much stack and memory the core may take. A host sets this once, before any work begins.
struct Limits {
    /// Of the stack of whichever thread runs a search.
    std::size_t stackBytes = std::size_t{1} << 20U;

    /// Runs `work` on a stack of up to `bytes`, and tells it how many it got. Without this, a
    /// recursion that needs more than `stackBytes` ends in an error.
    std::function<void(std::size_t bytes, const std::function<void(std::size_t)>& work)>
        runOnDeepStack;

    /// Of a maze, if that is less than the formats allow.
    int largestSide = std::numeric_limits<int>::max();
    std::size_t fileBytes = std::size_t{512} << 20U;
    /// For the boards that one recording saves to seek by.
    std::size_t checkpointBytes = std::size_t{1} << 30U;
    /// For the earlier states that the editor keeps.
    std::size_t undoBytes = std::size_t{512} << 20U;
};

const Limits& limits();
void setLimits(Limits chosen);

} // namespace turtlemaze
