// What core.d.ts declares.
#include "support/limits.hpp"
#include "web/host/web_host.hpp"

#include <emscripten/bind.h>

#include <memory>

namespace turtlemaze {

/// All must fit into the 2 GiB that WebAssembly is given, four compared searches too.
static Limits limitsOfBrowser() {
    return {.stackBytes = std::size_t{3} << 20U,

            .largestSide = 4096,
            .fileBytes = std::size_t{128} << 20U,
            .checkpointBytes = std::size_t{128} << 20U,
            .undoBytes = std::size_t{128} << 20U};
}

static std::unique_ptr<WebHost> startHost(const Script& start) {
    setLimits(limitsOfBrowser());
    tellPage("ready", {{"starter", starterForEditor()}});
    return std::make_unique<WebHost>(start);
}

} // namespace turtlemaze

EMSCRIPTEN_BINDINGS(turtlemaze) {
    using turtlemaze::WebHost;
    emscripten::class_<WebHost>("Host")
        .function("take", &WebHost::take)
        .function("runFrame", &WebHost::runFrame);
    emscripten::function(
        "mostFileBytes", +[] { return turtlemaze::limitsOfBrowser().fileBytes; });
    emscripten::function("startHost", &turtlemaze::startHost);
}
