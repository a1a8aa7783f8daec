#pragma once

#include "maze/point.hpp"

#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// The first answers to the questions of a lesson or a round of Predict, to be handed in.
struct ScoreSheet {
    struct Row {
        std::string question;
        std::optional<Point> chosen; ///< empty if the answer was shown first
        Point right;
    };

    std::string fileName;
    std::string heading;
    std::vector<Row> rows;

    std::size_t answered() const;
    std::size_t right() const;
    std::string text() const;
};

} // namespace turtlemaze
