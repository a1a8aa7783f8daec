#pragma once

#include "students/run/handout.hpp"
#include "students/run/printout.hpp"
#include "students/run/program.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

enum class Ending { Finished, Crashed, TimedOut, TooLong, NotBuilt };

std::string_view nameOf(Ending ending);

/// Where in a student's source a program went wrong, and in the words of its language.
struct Fault {
    std::string words;
    std::string file;
    int line = 0; ///< 0 if it is not known
    bool isTooDeep = false;
    bool isOfSurroundings = false; ///< something is missing here, which the student may well have
    bool isOfParsing = false;      ///< it took some text for a number
    bool isOutOfAnswers = false;   ///< it asked for more than its input held
    bool isOwnExit = false;        ///< it chose to end, with a status other than 0 or a `raise`
};

struct SourceFile {
    std::string path;
    std::string text; ///< empty if it is no text, or cannot be read
};

/// What came of running a program, before any judgement. The judge needs nothing else, and reads
/// no file.
struct Execution {
    Program program;
    Handout handout;
    Printout printout; ///< its errors too
    Ending ending = Ending::Finished;
    Fault fault;
    std::vector<SourceFile> sources;    ///< all the student's files that it used
    std::vector<SourceFile> namedFiles; ///< any others that its events or its fault lie in
    bool hasOpenedMaze = true;          ///< unless it is known not to have
    std::optional<bool> hasOpenedCosts; ///< their table, if that is known
    std::size_t inputBytes = 0;         ///< that were there for it to read

    bool wasStopped() const { return ending == Ending::TimedOut || ending == Ending::TooLong; }

    /// Empty for a file that it does not hold.
    std::string_view textOf(const std::string& path) const;

    /// The end of what it printed, where the report of a crash is.
    std::string_view lastOutput() const;
};

struct RunOptions {
    double seconds = 10;
    /// What the program gets to read. With none, it gets our own standard input.
    std::optional<std::string> input = "";
    bool isSandboxed = true;
    std::string confinedTo; ///< a folder that all of the program lies in, if there is one
    bool showsVariables = true;
    std::size_t eventsForEachSquare = 1000;
    std::size_t linesForEachSquare = 0; ///< of a Python search, if there is a limit
};

// For the host that ran a program, once it has filled in the printout and how it saw it end.

void noteTimeOut(Execution& execution, double seconds);
/// One other than 0.
void noteExitStatus(Execution& execution, int status);
/// Lets the launcher's account of a Python program's end, if there is one, replace the host's.
void heedLauncher(Execution& execution);

/// Notes what kind of crash the program's language reports.
void classifyCrash(Execution& execution);

} // namespace turtlemaze
