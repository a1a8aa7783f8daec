#include "cli/files.hpp"
#include "cli/marked_text.hpp"
#include "students/saved_trace.hpp"

namespace turtlemaze {

ExitStatus exportCommand(const Arguments& arguments, Console& console) {
    ExportRequest request = arguments.exporting;
    request.kind = exportKindOf(arguments.output);
    MazeSource source = sourceFromArgument(arguments.maze);
    refuseToOverwrite(source.path, arguments.output);
    const MazeFile file = withProgress(console, "Reading", [&](Progress& progress) {
        source = withBytes(source, progress);
        MazeFile loaded = loadMaze(source, arguments.reading, progress);
        if (!arguments.namesSearch && arguments.method == Method())
            request.recording =
                savedTraceIn(source, *source.bytes, arguments.reading, loaded, progress);
        return loaded;
    });
    printNotes(source, file, console);
    request.mazeName = source.name;
    request.showsSearch = !request.isBare || request.recording || arguments.namesSearch ||
                          request.step || request.range || request.value || request.showsTree ||
                          request.kind == ExportKind::Gif;
    if (!request.recording)
        request.recording = withProgress(console, "Searching", [&](Progress& progress) {
            return recordingOf(file.maze, traceOf(*file.maze, arguments.method, progress),
                               progress);
        });
    writeOutput(arguments.output,
                withProgress(console, "Exporting",
                             [&](Progress& progress) { return renderExport(request, progress); }),
                console);
    console.err << (request.showsSearch
                        ? summaryOf(*file.maze, request.recording->trace())
                        : "The maze is unsolved. Give -a or --step for a search's marks.")
                << "\nWrote " << printable(arguments.output) << '\n';
    return Done;
}

} // namespace turtlemaze
