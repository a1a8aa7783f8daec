#pragma once

#include "debugger/rules/slip.hpp"

namespace turtlemaze {

/// What a square was to a search when it came there.
enum class Ground { Fresh, Goal, Wall, Outside, Visited };

/// What happened between a search's coming to a square and its slip there.
struct Stay {
    Point square;
    Ground ground;
    std::vector<int> ran; ///< lines, if they were watched
    std::vector<const Deed*> asks;
    const CodeLine* sentBy = nullptr; ///< the line with the call or push that led there

    bool hasRun(const CodeLine& line) const;
};

/// Finds the line that is to blame for a slip. Each gives null unless just one line can be.
class Blame {
public:
    explicit Blame(const Case& given) : m_case(given), m_search(given.search) {}

    /// The test that should have stopped it, by the first of `themes` that any test is about.
    const CodeLine* testFor(const Stay& stay, std::initializer_list<unsigned> themes) const;
    /// The line to change for such a test: itself, the end of its block, or a line of a function
    /// that it asks.
    const CodeLine* forFailing(const CodeLine* test, const Stay& stay, unsigned themes) const;

    /// The last test among `ran`, at the line that decided it.
    const CodeLine* lastTestIn(std::span<const int> ran) const;
    /// The same line, or one in the function that it asked if that gave a wrong answer.
    const CodeLine* throughHelper(const CodeLine* test, const Stay& stay, unsigned themes) const;
    /// The one test that decides whether `line` runs, apart from the loop's.
    const CodeLine* guardOf(const CodeLine* line) const;

    /// For a search that goes on from a square a second time. `crumb` is what marked it, if that
    /// was seen, and `moves` are the lines that call or push.
    Slip revisit(const Stay& stay, const Deed* crumb, const CodeLines& moves) const;
    /// For one that goes on from a wall, or from beyond the edge.
    Slip trespass(const Stay& stay) const;
    /// For one that goes on from the goal. `opening` says that it was there.
    Slip passingOfGoal(const Stay& stay, const std::string& opening) const;
    /// For a move from `from` that is to no neighbour.
    Slip strayMove(Point from, Point to, const CodeLine* move) const;

private:
    /// The lines that store a breadcrumb, other than by telling turtlemaze of it.
    CodeLines crumbWrites() const;

    const Case& m_case;
    const Function& m_search;
};

/// Whether `line` leaves its function, or the rest of its loop.
bool leaves(const CodeLine& line);

/// Whether `line` is a return that no test guards, and so ends its loop in the first round.
bool endsLoopEarly(const CodeLine* line);

} // namespace turtlemaze
