#pragma once

#include "students/reading/student_output.hpp"

namespace turtlemaze {

enum class Verdict { Match, Variant, Path, Wrong, Unreadable };

constexpr std::string_view nameOf(Verdict verdict) {
    constexpr std::array names = {"match", "variant", "path", "wrong", "unreadable"};
    return names[static_cast<int>(verdict)];
}

/// What a wrong output shows to be wrong.
enum class Mistake {
    None,
    StackForQueue,
    QueueForStack,
    WrongRank,
    OtherSearch,
    NoGoalTest,
    NoBreadcrumbs,
    MissingDirection,
    Swapped,
    ThroughWall,
    OffEdge,
    Jump,
    WrongStart,
    StopsEarly,
    FindsNoPath,
    BrokenPath,
    LongPath,
    Endless,
    Crash,
    // These take a look at the program as it runs.
    NotWritten,
    NotReturned,
    ResultIgnored,
    ResultOverwritten,
    FalseSuccess,
    FalseFailure,
    WrongBaseCase,
    MisplacedBaseCase,
    LateBreadcrumb,
    UntestedBreadcrumb,
    MarkElsewhere,
    WrongDirection,
    RepeatedDirection,
    MarksSwapped,
    PathNotMarked,
    DeadEndsNotMarked,
    Other,
};

/// For a heading over the students who made it, and for scripts.
constexpr std::string_view nameOf(Mistake mistake) {
    constexpr std::array names = {"",
                                  "a stack for a queue",
                                  "a queue for a stack",
                                  "the wrong ranking",
                                  "another search",
                                  "no test for the goal",
                                  "no breadcrumbs",
                                  "a missing direction",
                                  "rows and columns swapped",
                                  "walks through walls",
                                  "walks off the edge",
                                  "jumps between squares",
                                  "begins in the wrong place",
                                  "stops early",
                                  "finds no path",
                                  "a broken path",
                                  "a path that is too long",
                                  "an endless loop",
                                  "a crash",
                                  "not written yet",
                                  "a result that is not returned",
                                  "a result that is ignored",
                                  "a result that is overwritten",
                                  "success without the goal",
                                  "failure in spite of the goal",
                                  "a base case that is wrong",
                                  "a base case in the wrong place",
                                  "a breadcrumb dropped too late",
                                  "a breadcrumb that is not tested",
                                  "a mark on the wrong square",
                                  "a wrong direction",
                                  "a repeated direction",
                                  "path and dead end swapped",
                                  "a path that is not marked",
                                  "dead ends that are not marked",
                                  "another order of search"};
    static_assert(names.size() == static_cast<std::size_t>(Mistake::Other) + 1);
    return names[static_cast<int>(mistake)];
}

inline bool isAmong(Mistake mistake, std::initializer_list<Mistake> mistakes) {
    return std::ranges::count(mistakes, mistake) > 0;
}

/// A mistake, and a sentence on how it shows.
struct Cause {
    Mistake mistake;
    std::string words;
    const Search* search = nullptr; ///< the other one, if it is exactly that
};

/// What was made of one student's output.
struct Report {
    Verdict verdict = Verdict::Unreadable;
    Mistake mistake = Mistake::None;
    std::string explanation;
    std::vector<std::string> warnings; ///< what this output and maze leave unproved
    Place place;                       ///< of what was judged
    std::string picture;               ///< lines of text that show where it goes wrong
    Method method;                     ///< of the variant that fits, or comes closest
    /// If no rule on ties gives it, and yet each entry had the least rank: the heuristic, or "".
    std::optional<std::string> heuristic;
    std::optional<std::size_t> firstWrongStep;
    std::vector<Order> orders;        ///< all that give this variant
    bool isOfExits = false;           ///< it looks for a gap in the border, and was judged so
    const Search* isReally = nullptr; ///< the search that it does rightly, if that is another

    // For showing it in the window
    std::vector<Point> agreed;      ///< the student's squares as far as they are right, each once
    std::vector<Point> path;        ///< the student's, as far as it can be walked
    std::vector<Point> differences; ///< the first wrong entry, or the wrongly marked squares
    bool isList = false;

    bool passes() const { return verdict < Verdict::Wrong; }
};

} // namespace turtlemaze
