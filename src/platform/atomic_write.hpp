#pragma once

#include <filesystem>
#include <string_view>

namespace turtlemaze {

/// Replaces `path` with `bytes`, whole or not at all. Throws Error.
void writeAtomically(const std::filesystem::path& path, std::string_view bytes);

} // namespace turtlemaze
