#pragma once

#include <filesystem>
#include <string>

namespace turtlemaze {

/// With its links followed, as far as it exists.
std::filesystem::path realPathOf(const std::filesystem::path& path);

/// By their names alone. A folder lies in itself.
bool liesAtOrBelow(const std::filesystem::path& file, const std::filesystem::path& folder);

/// Whether it is the user's home, or above that.
bool holdsHome(const std::filesystem::path& folder);

/// What follows its `#!`. Empty if it is no script.
std::string firstLineOfScript(const std::filesystem::path& file);

/// Whether it is a tool in the `bin` of its installation, and so no part of a project.
bool isInstalled(const std::filesystem::path& program);

} // namespace turtlemaze
