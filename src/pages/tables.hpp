#pragma once

#include "draw/scene/export_request.hpp"
#include "support/progress.hpp"

#include <string>

namespace turtlemaze {

/// Whether it is a table or a trace, which take no drawing.
bool isText(ExportKind kind);
/// The bytes of such a file. Throws Error for steps that do not exist, or that would be too many.
std::string renderText(const ExportRequest& request, Progress& progress);

} // namespace turtlemaze
