#pragma once

#include "grading/files/stored_file.hpp"
#include "support/progress.hpp"

namespace turtlemaze {

/// What is in and below `folder`, but for the paths that are `passedOver`. It follows no link.
/// Throws Cancelled, and Error if `folder` itself cannot be read.
StoredFiles listFolder(const std::string& folder, const std::vector<std::string>& passedOver,
                       const std::string& nameEncoding, const Progress& progress);

} // namespace turtlemaze
