#include "export/worksheet.hpp"

#include "cli/files.hpp"
#include "platform/environment.hpp"

namespace turtlemaze {

ExitStatus worksheetCommand(const Arguments& arguments, Console& console) {
    refuseToOverwrite(arguments.output, arguments.key);
    for (const std::filesystem::path path : {arguments.output, arguments.key})
        if (path.has_extension() && lowercase(path.extension().string()) != ".pdf")
            throw Error("{}: A worksheet is a PDF. End the name in .pdf.", path.string());
    const std::uint64_t seed = arguments.seed.value_or(seedFromSystem());
    std::string origin = fmt::format("seed {}", seed);
    std::vector<SharedRecording> exercises;
    if (arguments.maze.empty()) {
        exercises = withProgress(console, "Choosing mazes", [&](Progress& progress) {
            return chooseExercises(arguments.method, arguments.count, seed, progress);
        });
    } else {
        const MazeSource source = sourceFromArgument(arguments.maze);
        refuseToOverwrite(source.path, arguments.output);
        refuseToOverwrite(source.path, arguments.key);
        const MazeFile file = loadAndReport(source, arguments.reading, console);
        origin = source.name;
        exercises.assign(arguments.count,
                         withProgress(console, "Searching", [&](Progress& progress) {
                             return namingErrors(source, [&] {
                                 return ownExercise(file.maze, arguments.method, progress);
                             });
                         }));
    }
    std::vector<std::string> paths = {arguments.output};
    if (!arguments.key.empty())
        paths.push_back(arguments.key);
    // Neither replaces a file until both are written, so that sheets and key always belong
    // together.
    std::array<std::string, 2> pdfs;
    std::array<std::optional<StagedFile>, 2> files;
    const Vec paper = arguments.paper == "letter" ? letterPaper : a4Paper;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        pdfs[i] = withProgress(console, "Drawing", [&](Progress& progress) {
            return renderWorksheets(std::span(exercises).first(
                                        i == 1 && !arguments.maze.empty() ? 1 : exercises.size()),
                                    origin, paper, i == 1, progress);
        });
        if (paths[i] != "-")
            files[i].emplace(paths[i], pdfs[i]);
    }
    for (std::size_t i = 0; i < paths.size(); ++i) {
        files[i] ? files[i]->keep() : writeOutput(paths[i], pdfs[i], console);
        console.err << "Wrote " << printable(paths[i]) << ": "
                    << (arguments.maze.empty()
                            ? fmt::format("{}, --seed {}", counted(exercises.size(), "page"), seed)
                            : printable(origin))
                    << '\n';
    }
    return Done;
}

} // namespace turtlemaze
