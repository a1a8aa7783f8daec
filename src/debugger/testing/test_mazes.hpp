#pragma once

#include "debugger/testing/family.hpp"

#include <cstdint>
#include <vector>

namespace turtlemaze {

struct TestMaze {
    Maze maze;
    /// It is so small, or so closed, that a right program may have nothing to print.
    bool mayShowNothing;
};

/// So many of the `family`. The first tells the searches apart, each of the next catches a known
/// mistake, and the rest are made from `seed`.
std::vector<TestMaze> mazesToTest(const Family& family, std::size_t count, std::uint64_t seed,
                                  bool withCosts);

} // namespace turtlemaze
