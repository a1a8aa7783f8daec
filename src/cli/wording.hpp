#pragma once

#include "formats/formats.hpp"

namespace turtlemaze {

/// `diagnostic` for the command line, where a remedy is a flag.
std::string withFlags(const Diagnostic& diagnostic);
std::vector<std::string> withFlags(const std::vector<Diagnostic>& diagnostics);

/// The question about a doubtful file, with a line of flags for each answer.
std::string withFlags(const DoubtfulFile& failure);

} // namespace turtlemaze
