#pragma once

#include "students/class_list.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

/// `paths`, with each folder replaced by what is in and below it, in order of name, and none read
/// yet. Links are followed. Only hidden files are left out: a folder with nothing to read is a
/// submission too.
std::vector<Submission> submissionsAmong(const std::vector<std::string>& paths, Progress& progress);

/// The same submission with its bytes, or else with the problem of reading them. Throws only
/// Cancelled.
Submission withBytes(Submission submission, Progress& progress);

} // namespace turtlemaze
