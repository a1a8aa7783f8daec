#pragma once

#include "students/judge/key/lookalikes.hpp"

namespace turtlemaze {

// The report on visits or marks that `key` does not accept. It is `unreadable` where they may be
// no search of this maze at all.
Report diagnose(const Visits& visits, AnswerKey& key, Lookalikes& lookalikes);
Report diagnose(const MarkedGrid& grid, AnswerKey& key, Lookalikes& lookalikes);

// What the two diagnoses both draw on.

/// Why no search at all could visit `square` after `earlier`, if that is so.
std::optional<Cause> impossibility(const Maze& maze, const SquareSet& earlier, Point square);
bool touchesAtCorner(const SquareSet& squares, Point square);

/// Whether `squares` are all that can be reached, with or without going on through a goal.
bool coversAllInReach(const Maze& maze, const SquareSet& squares, bool throughGoals);

Cause neverTestsForGoal();
Cause goesPastGoal();
Cause neverGoes(Direction direction);

/// The search and its rules, or how they differ from those that were `asked` for.
std::string describeClosest(const Variant& closest, const Method& asked);

} // namespace turtlemaze
