#include "cli/files.hpp"

namespace turtlemaze {

void printNotes(const MazeSource& source, const MazeFile& file, Console& console) {
    const std::string label = printable(source.label());
    const std::vector<Diagnostic> warnings = warningsOf(file);
    if (warnings.size() < file.notes.size())
        console.err << "note: " << label << ": " << printable(summaryOf(file)) << '\n';
    for (const std::string& warning : withFlags(warnings))
        console.err << "warning: " << label << ": " << warning << '\n';
}

MazeFile loadAndReport(const MazeSource& source, const ReadOptions& options, Console& console) {
    MazeFile file = withProgress(console, "Reading", [&](Progress& progress) {
        return loadMaze(source, options, progress);
    });
    printNotes(source, file, console);
    return file;
}

void writeOutput(const std::string& path, std::string_view bytes, Console& console) {
    if (path.empty() || path == "-")
        console.out << bytes;
    else
        writeAtomically(path, bytes);
}

bool areOneFile(const std::filesystem::path& a, const std::filesystem::path& b) {
    const auto resolved = [](const std::filesystem::path& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    return !a.empty() && !b.empty() && resolved(a) == resolved(b);
}

void refuseToOverwrite(const std::filesystem::path& kept, const std::filesystem::path& output) {
    if (areOneFile(kept, output))
        throw Error(
            "{}: This name is given twice, and one file would replace the other. Choose another.",
            output.string());
}

void saveMaze(const Maze& maze, const Arguments& arguments, Console& console,
              const MazeFile* replaced) {
    const std::string extension =
        lowercase(std::filesystem::path(arguments.output).extension().string());
    const std::optional<Format> implied = formatImpliedBy(extension);
    if (!arguments.outputFormat && !implied)
        throw Error("{}: A maze is saved as text, .csv or .png. For a picture of a search, use "
                    "'turtlemaze export'.",
                    arguments.output);
    const Format format = arguments.outputFormat ? *arguments.outputFormat : *implied;
    WrittenMaze written = writeMaze(maze, format);
    if (replaced != nullptr) {
        std::vector<std::string> losses = written.losses;
        if (replaced->hasMarks)
            losses.emplace_back("Its old marks would become floor.");
        if (replaced->hasOtherText || replaced->format == Format::Literal ||
            replaced->format == Format::Trace ||
            (!replaced->comments.empty() && format != Format::Turtle))
            losses.emplace_back("The text around its grid would go.");
        if (!losses.empty())
            throw Error(
                "{}: This would replace the file with less than it holds. {} Give -o another name.",
                arguments.output, losses.front());
        written.bytes.insert(0, replaced->comments);
    }
    writeOutput(arguments.output, written.bytes, console);
    if (implied != format && implied != Format::Turtle)
        console.err
            << printable(fmt::format(
                   "note: The name ends in {}, but the file is in the {} format, as --to asked.",
                   extension, writtenNameOf(format)))
            << '\n';
    for (const std::string& loss : written.losses)
        console.err << "note: " << loss << '\n';
}

} // namespace turtlemaze
