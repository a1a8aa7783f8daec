#pragma once

#include "search/searches.hpp"

namespace turtlemaze {

/// Where something stands in an output.
struct Place {
    std::size_t firstLine = 0; ///< from 1; 0 for the events of a trace
    std::size_t lastLine = 0;
    std::size_t section = 0;  ///< each line that names another search begins a new one
    std::string_view heading; ///< the name of that search, if there is one

    bool overlaps(const Place& other) const {
        return firstLine <= other.lastLine && other.firstLine <= lastLine;
    }
    /// "line 3" or "lines 3 to 9".
    std::string lines() const {
        return firstLine == lastLine ? fmt::format("line {}", firstLine)
                                     : fmt::format("lines {} to {}", firstLine, lastLine);
    }
};

/// What the words beside some squares say that they are.
enum class Topic : std::uint8_t {
    Unsaid,
    Visits,
    Path,
    Aside, ///< pushes, dead ends, the goal's place and the like
};

/// The end of a sequence, where it says the same over and over.
struct Loop {
    std::size_t start;
    std::size_t period;
    std::size_t rounds;
};

/// Which directions a search was seen to try before which, from one square.
class Tries {
public:
    /// `earlier` has the bit of each direction that was tried before `direction`.
    void note(unsigned earlier, Direction direction);
    bool allow(const Order& order) const;

private:
    std::array<unsigned, 8> m_before{}; ///< by Direction
};

/// Squares that one statement printed in one run, read in one way.
struct SquareList {
    /// For `statement`, in lists that no statement printed as squares.
    enum Made : std::size_t { OfNumbersInGrid = SIZE_MAX / 2, OfFrames, OfMoves };

    Place place;
    Topic topic = Topic::Unsaid;
    std::vector<Point> squares;
    std::vector<std::string> harmless; ///< how they were spelled, if not as row and column from 0
    /// Whether this is surely what the program meant. A reading that is not may pass, but is never
    /// held against the student.
    bool isFirm = false;
    std::optional<Loop> loop;
    std::size_t statement = 0; ///< the same for all the readings of one list
    std::shared_ptr<const std::vector<std::uint32_t>> statementLines;
    std::size_t firstOfStatement = 0;
    Tries tries; ///< known only from events

    /// " (line 12)" for an entry, where that is known.
    std::string lineNote(std::size_t entry) const {
        return statementLines
                   ? fmt::format(" (line {})", (*statementLines)[firstOfStatement + entry])
                   : "";
    }
};

/// One way to tell a printed maze's marks from its floor.
struct Shading {
    Grid<std::uint8_t> marks; ///< 0 for none, and a number from 1 for each symbol
    int symbols = 0;
    std::size_t count = 0; ///< of marks, but for those on the start and the goals
    bool isFirm = true;    ///< as for a list
};

/// A marked copy of the maze, or a table of its size.
struct MarkedGrid {
    Place place;
    std::vector<Shading> shadings; ///< the likeliest first
    bool coversStart = false;      ///< with a mark, so that no letter shows where it is
    bool isFirm = true;
    std::vector<std::string> harmless;
    bool mayBeEcho = false; ///< all its floor has one symbol, and no other maze came before it
    std::vector<std::pair<Point, double>> numbers; ///< on its open squares, if it has many
};

/// A crash that an output itself reports.
struct Crash {
    Mishap::Kind kind = Mishap::Crashed;
    std::string words;    ///< such as "a segmentation fault"
    std::size_t line = 0; ///< of the output
};

/// By the line that reports it.
Mishap::Kind kindOfCrash(const std::string& line);

/// Lines that an output ends by repeating.
struct EndlessLines {
    Place place;
    std::size_t rounds;
    std::string first;
};

/// The number that a line ends its numbers with.
struct Figure {
    std::size_t line;
    double value;
};

/// All in the output of a student's program that could be the result of a search.
struct StudentOutput {
    std::vector<SquareList> lists;
    std::vector<MarkedGrid> grids;
    std::optional<Crash> crash;
    std::vector<Mishap> mishaps; ///< that were seen when the program was run
    std::optional<EndlessLines> endless;
    std::vector<std::string_view> headings; ///< the searches that they name
    std::vector<Place> denials;             ///< lines that say that there is no path
    std::vector<Figure> figures;            ///< of its last lines
    bool hasText = false;
    bool hasEcho = false; ///< of the maze, with no marks

    bool looksForExits =
        false; ///< if the program is known to take any gap in the border for a goal
    bool isTrace = false;
    bool neverPops = false;            ///< although it pushes
    std::optional<Point> falseDeadEnd; ///< the goal, or a square by which it came to the goal
    std::optional<Method> method;      ///< that a saved trace names
};

/// Finds the lists and the marked copies of `maze` among menus and chatter. `floor` is how the
/// maze's own file writes floor. Where there are events, they alone count. Throws Error for events
/// that are damaged, or are not of `maze`.
StudentOutput readOutput(std::string bytes, const Maze& maze, std::string_view floor,
                         Progress& progress);

StudentOutput outputOf(const Trace& trace, const Maze& maze, std::string_view floor = " ");

} // namespace turtlemaze
