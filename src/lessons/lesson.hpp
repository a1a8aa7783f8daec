#pragma once

#include "formats/formats.hpp"
#include "lessons/outline.hpp"
#include "lessons/setup.hpp"
#include "loading/maze_source.hpp"

#include <memory>
#include <string>
#include <vector>

namespace turtlemaze {

/// Something to be answered with a square.
struct LessonQuestion {
    std::string title;
    std::vector<Point> choices; ///< in reading order; with none, any square may be chosen
    Point answer;
    bool isOfNextSquare; ///< which the order of the frontier would give away
};

struct LessonMaze {
    MazeSource source;
    MazeFile file;
};

/// A question takes two pages, so that each press of a clicker turns one.
struct LessonPage {
    enum Kind { Telling, Asking, Answering, Result };

    Kind kind = Telling;
    std::string title;
    std::vector<Paragraph> text; ///< with its figures filled in
    std::shared_ptr<const LessonMaze> maze;
    Setup setup;
    std::optional<std::size_t> playsTo;
    std::size_t question = 0; ///< its place among the lesson's, if it has one
};

struct Lesson {
    MazeSource source; ///< with its bytes
    std::string title;
    std::vector<LessonQuestion> questions;
    std::vector<LessonPage> pages; ///< the last is for the result
};
using SharedLesson = std::shared_ptr<const Lesson>;

inline constexpr std::size_t mostLessonBytes = 256'000;

/// Whether it has a `show` block, as no maze and no student's output does.
bool isLesson(std::string bytes);
/// Plays every page of the `source`, which has its bytes. Throws Error with the line, and
/// Cancelled.
SharedLesson readLesson(const MazeSource& source, Progress& progress);

} // namespace turtlemaze
