#include "draw/scene/export_request.hpp"

#include <algorithm>

namespace turtlemaze {

std::string_view extensionOf(ExportKind kind) {
    return exportExtensions[static_cast<int>(kind)];
}

std::size_t ExportRequest::lastStep() const {
    std::size_t mostExplored = 0;
    for (const SharedRecording& one : compared)
        mostExplored = std::max(mostExplored, one->trace().expanded);
    return compared.empty() ? recording->lastStep() : mostExplored + 1;
}

} // namespace turtlemaze
