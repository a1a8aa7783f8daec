#pragma once

#include "draw/scene/geometry.hpp"
#include "replay/recording.hpp"
#include "search/searches.hpp"

namespace turtlemaze {

// In points.
inline constexpr Vec a4Paper = {595.28F, 841.89F};
inline constexpr Vec letterPaper = {612, 792};

/// A PDF in black and white with a page for each exercise, or more for a long one: empty, or with
/// `isKey` filled in. `origin` says where the mazes are from, such as "seed 7".
std::string renderWorksheets(std::span<const SharedRecording> exercises, std::string_view origin,
                             Vec paper, bool isKey, Progress& progress);

/// A generated exercise has this many steps, or one more or fewer. A recursion's steps are smaller,
/// and those that scan are larger.
inline std::size_t stepsOfExercise(const FrontierShape& shape) {
    return shape.holdsCalls() ? 24 : shape.shows(Event::Scan) ? 7 : 17;
}

/// The most characters that a row's stack or queue has room for.
inline constexpr std::size_t worksheetRowLength = 80;

/// `count` different small mazes with loops, each searched by `method`. On each the searches
/// differ, and the trace fits one page. The first ones are the same for any `count`.
std::vector<SharedRecording> chooseExercises(const Method& method, std::size_t count,
                                             std::uint64_t seed, Progress& progress);

/// The search of a teacher's own maze. Throws Error if that is too much to do on paper.
SharedRecording ownExercise(const std::shared_ptr<const Maze>& maze, const Method& method,
                            Progress& progress);

} // namespace turtlemaze
