#pragma once

#include "students/run/execution.hpp"
#include "support/embedded.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// One of the files in kit/, which are compiled into the program.
std::string_view kitFile(std::string_view name);

/// Those that a host puts into one folder to run a Python program.
std::vector<EmbeddedFile> filesOfLauncher();
/// The file `job` in that folder, which tells the launcher of one run.
std::string jobForLauncher(const Maze& maze, const Handout& handout, const RunOptions& options,
                           const std::string& mazeFile, const std::string& costsFile);

struct StarterFile {
    std::string name;
    std::string bytes;
};

/// The files that a student begins with, the one to write in first. `language` is python or cpp.
std::vector<StarterFile> starterFor(std::string_view language);

} // namespace turtlemaze
