#pragma once

#include "students/run/handout.hpp"
#include "students/run/program.hpp"

namespace turtlemaze {

enum class Ending { Finished, Crashed, TimedOut, TooLong, NotBuilt };

constexpr std::string_view nameOf(Ending ending) {
    constexpr std::array names = {"finished", "crashed", "timed out", "too long", "not built"};
    return names[static_cast<int>(ending)];
}

/// Whether a maze in `format` reaches a program in another.
constexpr bool isForeign(Format format) {
    return format != Format::Turtle && format != Format::Cecs;
}

/// Where in a student's source a program went wrong, and in the words of its language.
struct Fault {
    std::string words;
    std::filesystem::path file;
    int line = 0; ///< 0 if it is not known
    bool isTooDeep = false;
    bool isOfSurroundings = false; ///< something is missing here, which the student may well have
    bool isOfParsing = false;      ///< it took some text for a number
    bool isOwnExit = false;        ///< it chose to end, with a status other than 0
};

/// What came of running a program, before any judgement.
struct Execution {
    Program program;
    Ending ending = Ending::Finished;
    Fault fault;
    std::string output;                         ///< plain UTF-8, errors too
    std::vector<std::filesystem::path> sources; ///< all the student's files that it used
    Handout handout;
    bool hasOpenedMaze = true;            ///< unless it is known not to have
    std::optional<bool> hasOpenedCosts;   ///< their table, if that is known
    std::size_t inputBytes = 0;           ///< that were there for it to read
    std::vector<std::string> lentModules; ///< for which the launcher stood in
    bool isTurtleProgram = false; ///< that was given a turtle maze with the goals as it knows them

    bool wasStopped() const { return ending == Ending::TimedOut || ending == Ending::TooLong; }
};

struct RunOptions {
    double seconds = 10;
    /// What the program gets to read. With none, it gets our own standard input.
    std::optional<std::string> input = "";
};

} // namespace turtlemaze
