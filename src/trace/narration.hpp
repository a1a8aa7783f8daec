#pragma once

#include "trace/frontier_shape.hpp"
#include "trace/listing.hpp"
#include "trace/rules.hpp"
#include "trace/step.hpp"

#include <functional>

namespace turtlemaze {

/// How things stand when a search is about to explore `next`.
struct Choice {
    const Maze& maze;
    std::size_t step;
    Point turtle;
    Direction heading;
    std::span<const OpenCall> calls;
    WaitingEntry next;
};

/// All that is particular to the search that made a trace. Whatever shows a trace asks this, and
/// never which search it was.
struct Narration {
    /// Words that are true of any trace. A search replaces them with its own.
    explicit Narration(FrontierShape frontier = wayShape, const Rules& followed = {});

    std::string name; ///< as users type it; empty if it is not known
    std::string label = "Trace";
    std::string shortLabel = "Trace";
    std::string motto;
    bool isOwn = false; ///< whether these are the words of the search that `name` names
    FrontierShape shape;
    Rules rules;
    std::string rulesSummary; ///< those that matter, such as "NSWE, mark on pop"
    std::string unusualRules; ///< those of them that are not the default

    /// The listing in `language`, or else the only one.
    const Listing& listingIn(Language language) const;

    Listing listing = {"no listing"};
    Listing python;
    Listing cpp;
    bool ranksByG = false;
    bool ranksByH = false;
    bool entersAgain = false;     ///< whether a square may be explored many times
    bool marksAllInReach = false; ///< when it finds no path
    std::string caution;        ///< why its path may not be the cheapest, although it weighs costs
    std::size_t depthLimit = 0; ///< of open calls, if there is one to run into
    std::string callName;       ///< of the routine that calls itself
    std::string instructions;   ///< the whole search in words, for a worksheet
    std::vector<std::string> actions; ///< all that `action` can give

    std::string withoutPath = "The trace ends before a path is laid.";
    std::string whyCutOff = "The search was stopped before its end.";
    bool mayGiveUp = true; ///< whether there may be a path although it finds none

    /// What a step did and why.
    std::function<std::string(const Step&)> sentence;
    /// The same in a word or two, for a table.
    std::function<std::string_view(const Step&)> action;
    /// The lines that run in a step, in order.
    std::function<std::vector<Beat>(const Step&)> beats;
    /// What stands beside an entry in the list. Empty to say only whether it leaves next.
    std::function<std::string(const Maze&, const WaitingEntry&)> entryDetail;

    std::function<std::string(const Choice&)> whyNext;
    /// Why `other` is not next. Its rank is known only if it `isWaiting`.
    std::function<std::string(const Choice&, const WaitingEntry& other, bool isWaiting)> whyNot;
};

} // namespace turtlemaze
