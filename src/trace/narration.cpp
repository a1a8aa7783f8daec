#include "trace/narration.hpp"

#include "trace/trace.hpp"

namespace turtlemaze {

static std::string plainSentence(const Step& step) {
    if (step.number == 0)
        return fmt::format("The turtle stands on the start, {}.", toString(step.square));
    std::vector<std::string> deeds;
    const auto addIf = [&](bool happened, std::string deed) {
        if (happened)
            deeds.push_back(std::move(deed));
    };
    addIf(step.kinds.has(Event::Call) || step.bumps(), "is called");
    addIf(step.kinds.has(Event::Cut), "is cut off");
    addIf(step.kinds.has(Event::Pop), "is popped");
    addIf(step.kinds.has(Event::Move), "is walked to");
    addIf(step.explores(), "is marked");
    addIf(step.kinds.has(Event::Dead), "becomes a dead end");
    addIf(step.kinds.has(Event::Unmark), "loses its mark");
    addIf(step.kinds.has(Event::Path), step.findsGoal() ? "is a goal" : "becomes path");
    addIf(!step.scans.empty(), "scans " + counted(step.scans.size(), "line"));
    addIf(!step.pushed.empty(), "pushes " + listSquares(step.pushed, 4));
    for (const CheaperWay& way : step.cheaperWays)
        deeds.push_back(fmt::format("lowers the rank of {} from {:g} to {:g}", toString(way.square),
                                    way.oldRank, way.newRank));
    addIf(step.endsCall(),
          step.returned == Remark::unseen ? "returns" : "returns " + resultOf(step));
    return fmt::format("{} {}.", toString(step.square), listed(deeds));
}

static std::string_view plainAction(const Step& step) {
    if (step.findsGoal())
        return "goal";
    if (step.explores())
        return "mark";
    if (step.returnsFalse() || step.returnsTrue())
        return "return";
    return step.skips() || step.bumps() ? "skip" : "revisit";
}

Narration::Narration(FrontierShape frontier, const Rules& followed)
    : shape(frontier), rules(followed), sentence(plainSentence), action(plainAction) {
    if (shape.isRanked)
        shape.newestFirst = rules.ties == Ties::Last;
    beats = [](const Step&) { return std::vector<Beat>(); };
    entryDetail = [isRanked = shape.isRanked](const Maze&, const WaitingEntry& entry) {
        return isRanked ? fmt::format("rank {:g}", entry.rank) : "";
    };
    whyNext = [](const Choice& choice) {
        return fmt::format("This search takes {} next.", toString(choice.next.square));
    };
    whyNot = [](const Choice&, const WaitingEntry&, bool) { return std::string(); };
}

const Listing& Narration::listingIn(Language language) const {
    const Listing& wanted = language == Language::Python ? python : cpp;
    return language == Language::Pseudocode || wanted.lines.empty() ? listing : wanted;
}

} // namespace turtlemaze
