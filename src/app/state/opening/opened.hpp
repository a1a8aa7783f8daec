#pragma once

#include "app/state/opening/document.hpp"
#include "app/state/opening/review.hpp"
#include "lessons/lesson.hpp"
#include "students/run/program.hpp"

#include <optional>
#include <vector>

namespace turtlemaze {

/// What came of opening something.
struct Opened {
    enum class Cause {
        Asked,
        Generated,
        Corrected,   ///< the open file, read another way
        FileChanged, ///< nobody asked for it
        ForLesson,   ///< the maze of its page
        Recovered,   ///< edits that were never saved
    };

    Cause cause = Cause::Asked;
    std::optional<Document> document; ///< the first that could be read
    std::vector<MazeSource> files;    ///< all that were offered, for the gallery
    std::vector<Diagnostic> problems;
    std::optional<Review> review; ///< if it is, or could be, a student's output for the open maze
    /// If it is one. The document is then the maze that it holds, if it holds one.
    std::optional<Program> program;
    SharedLesson lesson; ///< if it is one
};

} // namespace turtlemaze
