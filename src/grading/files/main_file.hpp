#pragma once

#include "grading/files/stored_file.hpp"

namespace turtlemaze {

/// The files that start a program: neither tests, nor what another of them imports or includes.
StoredFiles entryPointsAmong(const StoredFiles& files);

/// Whether all of their sources but one are imported or included by another.
bool areOneProgram(const StoredFiles& files);

/// Those of `entryPoints` that are likeliest to be the answer to the assignment. If there are
/// several, nothing tells them apart. `search` is the name of the one that was set, if any.
StoredFiles likeliestMainFiles(StoredFiles entryPoints, std::string_view search);

} // namespace turtlemaze
