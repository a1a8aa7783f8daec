#pragma once

#include "trace/narration.hpp"

namespace turtlemaze {

// What the window says about any search that pops a square and pushes others.

/// The code in which one frontier loop differs from another, in one language.
struct LoopCode {
    std::string container; ///< the variable's name
    std::string begin;     ///< the lines that make it, with the start in it
    std::string pop;       ///< the method that gives the next entry
    std::string offer;     ///< the lines that look at `there`, and may push it
};

// Those last lines for a stack or a queue. `parent` notes the parent of a square that may wait.
std::string pythonOffer(std::string_view container, const Rules& rules, std::string_view parent);
std::string cppOffer(std::string_view container, const Rules& rules, std::string_view parent);

/// The words in which one frontier loop differs from another.
struct LoopWords {
    std::string pop;       ///< for the listing: "the newest"
    std::string popInFull; ///< for a worksheet: "the newest entry"
    /// Why an entry left: "was on top of the stack".
    std::function<std::string(const Maze&, const WaitingEntry&)> whyPopped;
    /// Why another that waits did not: "was pushed earlier".
    std::function<std::string(const Choice&, const WaitingEntry&)> whyPassedOver;
    enum Pushes { Unmarked, NeverPushed, Cheaper } pushes;
    LoopCode python;
    LoopCode cpp;
};

/// Which neighbours a loop pushes that goes by the rule on marking.
inline LoopWords::Pushes pushesBy(const Rules& rules) {
    return rules.marking == Marking::OnPush ? LoopWords::NeverPushed : LoopWords::Unmarked;
}

/// The lines that run in `step`, with `afterMarking` for those that follow its mark.
std::vector<Beat> beatsOfLoop(const Step& step, const std::vector<Beat>& afterMarking);

/// Fills in all of a frontier loop's narration but `whyNext`.
void narrateLoop(Narration& words, const LoopWords& own);

} // namespace turtlemaze
