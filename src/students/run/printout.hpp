#pragma once

#include "trace/text_lines.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// Lines of talk beyond these are not kept for the replay.
inline constexpr std::size_t mostTalkLines = 100'000;

/// A line that the replay has a use for.
struct PrintedLine {
    enum Kind : std::uint8_t {
        Talk,       ///< the program's own words, even if they begin with an @
        Event,      ///< such as "@mark 1 2"
        SourceLine, ///< "@line 12"
        Saying,     ///< "@say ..."
        Local,      ///< "@local row 3"
        Observed,   ///< a source line or a local that goes with the deeds, and not with the events
    };

    std::string_view text;
    std::size_t number; ///< in the output, from 1
    Kind kind;
};

/// An event that was not printed as a line of a trace, and where it belongs among those.
struct PlacedEvent {
    Event::Kind kind;
    Point square;      ///< which may lie outside the maze
    std::size_t line;  ///< it comes before the printed line with this number, or the next
    std::string value; ///< that a return gives
};

/// What one of the kit's stacks or queues told of itself.
struct ContainerUse {
    std::int64_t container;
    bool isStack = false;
    std::optional<PlacedEvent> event; ///< nothing if it was changed, and the header saw not how
};

/// One thing that a search was seen to do, just as it did it.
struct Deed {
    enum Kind {
        Call,
        Return, ///< of a call, or of the function that has the loop
        Mark,
        Dead,
        Path,
        Unmark,
        Wall, ///< it marks a square as one
        Push,
        Pop,
        Ask,  ///< it asks one of its own functions about a square
        Loop, ///< a loop begins, in the function that `value` names
    };

    Kind kind;
    Point square;
    int line = 0;         ///< of the search's file; 0 if it is not known
    std::vector<int> ran; ///< the search's lines since the last deed
    std::string value;    ///< that was returned, if that was seen; of a question, whom it asked
    bool isTrue = false;
    std::size_t printedLine = 0;
};

/// How a Python program ended badly, as the launcher saw it.
struct LauncherFault {
    enum Kind { Crash, Raised, Syntax, Surroundings, Stopped, Endless };

    Kind kind;
    int line;
    std::string file;
    std::string words;
};

/// What the kit said about a program, in lines that begin with @@.
struct KitReport {
    std::string file;                     ///< that the events' lines are in
    std::string routine;                  ///< that calls itself
    std::vector<std::string> usedFiles;   ///< the student's modules that it imported
    std::vector<std::string> lentModules; ///< for which the launcher stood in
    std::set<std::string> askedFor;       ///< the files in whose place it was given the maze
    std::vector<std::string> notes;
    std::vector<ContainerUse> containerUses;
    std::vector<Deed> deeds;
    std::optional<LauncherFault> fault;
    std::string frames;           ///< of a C++ program's stack when it crashed
    bool isTurtleProgram = false; ///< that was given a turtle maze with the goals as it knows them
    bool looksForExits = false;
    bool hasOwnMaze = false;
};

/// All that a program printed, taken apart. The kit's lines are read here, and go no further.
class Printout {
public:
    Printout() : Printout(std::string()) {}
    /// `output` is plain UTF-8.
    explicit Printout(std::string output);

    const std::string& text() const { return *m_text; }
    const KitReport& kit() const { return m_kit; }

    /// Its talk, and the events of its last search but for those of containers.
    const std::vector<PrintedLine>& lines() const { return m_lines; }
    bool hasEvents() const { return m_hasEvents; }

    /// Of a program with no events: what it would have printed without the kit.
    std::string withoutKit() const;

private:
    void readKitLine(std::string_view keyword, TraceLine line);

    std::shared_ptr<const std::string> m_text; ///< shared, since the lines are views of it
    KitReport m_kit;
    std::vector<PrintedLine> m_lines;
    std::size_t m_linesBeforeSearch = 0;      ///< its last one
    std::vector<std::string_view> m_kitLines; ///< until it has events
    bool m_hasEvents = false;
};

/// A line of a program's own, as a line of a trace: as plain text, and never taken for an event.
std::string asTalk(std::string_view line);

} // namespace turtlemaze
