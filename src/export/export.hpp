#pragma once

#include "draw/scene/export_request.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace turtlemaze {

/// The kind that the extension of `path` names. Throws Error if it names none.
ExportKind exportKindOf(const std::filesystem::path& path);

/// The bytes of the file. Throws Error for steps that do not exist, or that would be too many.
std::string renderExport(const ExportRequest& request, Progress& progress);

/// Nothing if this build can make GIFs.
std::optional<std::string> whyNoGif();

/// The part of renderExport() that makes a looping GIF.
std::string renderGif(const ExportRequest& request, StepRange range, Progress& progress);

} // namespace turtlemaze
