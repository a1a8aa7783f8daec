#pragma once

#include "export/export.hpp"
#include "formats/reading.hpp"
#include "maze/generate.hpp"
#include "search/searches.hpp"
#include "students/run/execution.hpp"

#include <iosfwd>

namespace turtlemaze {

/// The program's exit statuses.
enum ExitStatus { Done = 0, NoPath = 1, BadInput = 2 };

/// The standard streams, or a test's stand-ins for them.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool showsProgress = false; ///< whether `err` is a terminal
};

/// All that a command line can say. Each subcommand reads its own part.
struct Arguments {
    std::string maze;
    std::vector<std::string> files;
    ReadOptions reading;
    Method method;
    bool namesSearch = false; ///< if not, a saved trace brings its own
    bool json = false;
    bool csv = false;
    bool strict = false;
    std::string show = "marks";
    std::string output;
    std::optional<Format> outputFormat;
    Recipe recipe;
    std::optional<std::uint64_t> seed;
    ExportRequest exporting;
    std::string key;
    std::size_t count = 1;
    std::string paper = "a4";
    std::string solver;
    std::vector<std::string> command; ///< the words after --
    RunOptions running;
    std::size_t mazes = 40; ///< of a test
    std::optional<double> points;
    std::optional<std::size_t> jobs;
    std::string gradebook;
    std::string column; ///< of the gradebook
    std::string submissions;
    std::vector<std::string> onlyStudents;
    std::string nameEncoding;
    bool forGradescope = false;
    std::string language;
    std::optional<std::string> lesson; ///< a name or a file
    bool checksLesson = false;
    bool isAssignment = false;
    bool paused = false;
    std::optional<double> speed;
};

using Subcommand = std::function<ExitStatus(const Arguments&, Console&)>;

ExitStatus solveCommand(const Arguments& arguments, Console& console);
ExitStatus menuCommand(const Arguments& arguments, Console& console);
ExitStatus infoCommand(const Arguments& arguments, Console& console);
ExitStatus convertCommand(const Arguments& arguments, Console& console);
ExitStatus checkCommand(const Arguments& arguments, Console& console);
ExitStatus runCommand(const Arguments& arguments, Console& console);
ExitStatus testCommand(const Arguments& arguments, Console& console);
ExitStatus gradeCommand(const Arguments& arguments, Console& console);
ExitStatus kitCommand(const Arguments& arguments, Console& console);
ExitStatus generateCommand(const Arguments& arguments, Console& console);
ExitStatus exportCommand(const Arguments& arguments, Console& console);
ExitStatus worksheetCommand(const Arguments& arguments, Console& console);

/// Lists the lessons, or checks them. One that is to be opened is the window's.
ExitStatus lessonCommand(const Arguments& arguments, Console& console);

/// Runs the command line `words`, which leaves out the program's name. With no subcommand it calls
/// `openWindow`, so that nothing here depends on a display.
int runCommandLine(std::vector<std::string> words, Console& console, const Subcommand& openWindow);

} // namespace turtlemaze
