#include "cli/files.hpp"
#include "cli/lessons.hpp"
#include "disk/programs.hpp"
#include "disk/read_files.hpp"
#include "hosting/disk_files.hpp"
#include "platform/environment.hpp"
#include "platform/memory.hpp"
#include "platform/process.hpp"
#include "support/limits.hpp"
#include "window/window.hpp"

#include <csignal>
#include <filesystem>
#include <iostream>
#include <utility>

using namespace turtlemaze;

static ExitStatus windowCommand(const Arguments& arguments, Console& console) {
    Launch launch{.method = arguments.method,
                  .namesSearch = arguments.namesSearch,
                  .runOptions = arguments.running,
                  .paused = arguments.paused,
                  .speed = arguments.speed,
                  .lesson = arguments.lesson ? lessonFromArgument(*arguments.lesson) : nullptr,
                  .isAssignment = arguments.isAssignment,
                  .isFirstScreen = arguments.maze.empty() && arguments.solver.empty() &&
                                   !arguments.lesson && !arguments.namesSearch &&
                                   !arguments.paused && !arguments.speed};
    MazeSource source = launch.isFirstScreen     ? mazeOfFirstScreen()
                        : arguments.maze.empty() ? bundledMazes().front()
                                                 : sourceFromArgument(arguments.maze);
    if (!arguments.solver.empty())
        launch.solver = programFromFile(arguments.solver);
    requireDisplay();
    ReadOptions options = arguments.reading;
    for (const std::string& more : arguments.files)
        launch.moreMazes.push_back(sourceFromArgument(more));
    if (std::error_code ignored; std::filesystem::is_directory(source.path, ignored)) {
        launch.folder = std::exchange(source, bundledMazes().front()).path;
        launch.folderOptions = std::exchange(options, {});
    }
    launch.document = withProgress(console, "Reading", [&](Progress& progress) {
        return Document::load(source, options, DiskFiles(), progress);
    });
    if (kindOfFile(source.path) == FileKind::Runnable &&
        launch.document.file.format != Format::Literal)
        throw Error("{}: It is a program, not a maze. To run it, give it after --solver.",
                    source.label());
    if (launch.solver && launch.document.file.doubt) // which was to play at once
        throw DoubtfulFile(*launch.document.file.doubt, source.label());
    if (launch.solver)
        launch.runOptions.input = inputSoFar();
    if (arguments.namesSearch || arguments.method != Method())
        launch.document.recording.reset(); // the search that was asked for, on the trace's maze
    if (!launch.document.file.doubt)
        printNotes(source, launch.document.file, console);
    runWindow(std::move(launch));
    return Done;
}

int main(int argc, char** argv) {
    std::signal(SIGCHLD, SIG_DFL); // left ignored by whoever started us, it loses exit statuses
    useLargePages();
    setLimits({.runOnDeepStack = runOnBigStack});
    std::ios::sync_with_stdio(false);
    Console console{std::cin, std::cout, std::cerr, errorsGoToTerminal()};
    return runCommandLine({argv + 1, argv + argc}, console, windowCommand);
}
