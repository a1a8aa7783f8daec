#pragma once

#include "helpers/helpers.hpp"

namespace turtlemaze {

/// A random maze, with costs unless `search` refuses them.
inline std::shared_ptr<const Maze> randomMazeFor(const Search& search, unsigned seed) {
    return mazeOf(randomRows(seed, search.name != "jump"));
}

} // namespace turtlemaze
