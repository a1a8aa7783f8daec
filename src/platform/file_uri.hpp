#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// The local files in a text/uri-list, as file managers drag and copy them.
std::vector<std::filesystem::path> pathsInUriList(std::string_view list);

} // namespace turtlemaze
