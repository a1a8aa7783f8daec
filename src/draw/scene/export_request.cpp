#include "draw/scene/export_request.hpp"

#include "support/error.hpp"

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

StepRange ExportRequest::steps() const {
    const std::size_t last = lastStep();
    if (step > last)
        throw Error("There is no step {0}: this search has steps 0 to {1}. Give a step up to {1}.",
                    *step, last);
    if (!range)
        return {0, step.value_or(last)};
    if (range->first > last)
        throw Error("There is no step {0}: this search has steps 0 to {1}. Give a range such as "
                    "--steps 0-{1}.",
                    range->first, last);
    return {range->first, std::min(range->last, last)};
}

} // namespace turtlemaze
