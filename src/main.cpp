#include "cli/shared.hpp"
#include "gui/window.hpp"
#include "platform/files.hpp"

#include <iostream>

using namespace turtlemaze;

namespace {

ExitStatus windowCommand(const Arguments& arguments, Console& console) {
    requireDisplay();
    Launch launch{.method = arguments.method,
                  .paused = arguments.paused,
                  .speed = arguments.speed,
                  .settingsFolder = configFolder()};
    Document& document = launch.document;
    document.source =
        arguments.maze.empty() ? bundledMazes().front() : MazeSource::fromArgument(arguments.maze);
    document.options = arguments.reading;
    if (std::error_code ignored; std::filesystem::is_directory(document.source.path, ignored)) {
        launch.folder = std::exchange(document.source, bundledMazes().front()).path;
        launch.folderOptions = std::exchange(document.options, {});
    }
    document.stamp = FileStamp::of(document.source.path);
    document.file = loadAndReport(document.source, document.options, console);
    runWindow(std::move(launch));
    return Done;
}

} // namespace

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    Console console{std::cin, std::cout, std::cerr, errorsGoToTerminal()};
    return runCommandLine({argv + 1, argv + argc}, console, windowCommand);
}
