#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// One of the files in kit/, which are compiled into the program.
std::string_view kitFile(std::string_view name);

struct StarterFile {
    std::string name;
    std::string bytes;
};

/// The files that a student begins with, the one to write in first. `language` is python or cpp.
std::vector<StarterFile> starterFor(std::string_view language);

} // namespace turtlemaze
