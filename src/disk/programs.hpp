#pragma once

#include "students/run/program.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

/// Throws Error if there is no such file, or it is not Python, C++ or an executable.
Program programFromFile(const std::string& path);
Program programFromCommand(std::vector<std::string> words);

/// The files of source that it names.
std::vector<std::string> sourcesOf(const Program& program);

FileKind kindOfFile(const std::string& path);

/// The whole of a source file or the script of a notebook, or nothing if it cannot be read.
std::string sourceIn(const std::string& path);

} // namespace turtlemaze
