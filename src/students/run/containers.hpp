#pragma once

#include "students/run/story.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

/// A program may have several of the kit's stacks and queues, and use them in several ways. This
/// works out which are searches, and gives each a story. `notes` gets what had to be guessed.
std::vector<Story> storiesOfContainers(const Printout& printout, const Maze& maze,
                                       std::vector<std::string>& notes);

} // namespace turtlemaze
