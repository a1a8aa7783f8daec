// libFuzzer's target for the readers; scripts/fuzz builds and runs it.
#include "formats/formats.hpp"
#include "formats/writers.hpp"
#include "replay/sentence.hpp"
#include "replay/step_row.hpp"
#include "students/judge/checker.hpp"
#include "trace/text_form.hpp"

#include <cstdlib>
#include <map>

using namespace turtlemaze;

namespace {

/// Events must be refused with an Error, or play to their end and survive being saved.
void playAsTrace(const std::string& text, const std::shared_ptr<const Maze>& maze) {
    Progress unwatched;
    SharedRecording recording;
    try {
        recording = recordingOf(maze, readTrace(text, *maze, unwatched), unwatched);
    } catch (const Error&) {
        return;
    }
    Replay replay(recording);
    for (std::size_t step = 0; step <= recording->lastStep(); ++step) {
        replay.seek(step);
        sentenceFor(replay);
        rowFor(replay);
        replay.board().nextOut(9);
    }
    const std::string saved =
        writeTrace(recording->trace(), *maze, writeTurtle(*maze), SIZE_MAX, unwatched);
    if (readTrace(saved, *maze, unwatched).expanded < recording->trace().expanded)
        std::abort();
}

/// Any text must get a verdict with an explanation, unless it has events that are refused.
void checkAsOutput(const std::string& text, const std::shared_ptr<const Maze>& maze) {
    static Progress unwatched;
    static std::map<const Search*, Checker> checkers;
    const Search* search = &allSearches()[text.size() % allSearches().size()];
    StudentOutput output;
    try {
        output = readOutput(text, *maze, " ", unwatched);
    } catch (const Error&) {
        return;
    }
    Checker& checker = checkers.try_emplace(search, maze, Method{search}, unwatched).first->second;
    if (checker.check(output).explanation.empty())
        std::abort();
}

} // namespace

/// Any bytes must be refused with an Error, or give a maze that survives being saved.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::vector<std::string> formats = formatNames();
    const std::string bytes(data, data + size);
    static const auto smallMaze = readMaze("+++++\n+S G+\n+ + +\n+   +\n+++++\n").maze;
    playAsTrace(bytes, smallMaze);
    static const auto homework = readMaze("+++++++\n+S 3  +\n+ + + +\n+   G  \n+++++++\n").maze;
    checkAsOutput(bytes, homework);
    for (const ReadOptions& options :
         {ReadOptions{}, ReadOptions{.format = formatNamed(formats[size % formats.size()]),
                         .roles = {{"1", static_cast<Role>(size % 4)}}}}) {
        std::shared_ptr<const Maze> maze;
        try {
            maze = readMaze(bytes, options).maze;
        } catch (const Error&) {
            continue;
        }
        playAsTrace(bytes, maze);
        const auto reread = readMaze(writeTurtle(*maze)).maze;
        if (reread->terrain() != maze->terrain() || reread->start() != maze->start() ||
            reread->goals() != maze->goals())
            std::abort();
    }
    return 0;
}
