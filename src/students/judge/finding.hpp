#pragma once

#include "students/verdict/report.hpp"

namespace turtlemaze {

/// What one list or one marked maze is worth by itself.
struct Finding {
    enum Shows { Visits, Marks, Path };

    Shows shows;
    Place place;
    const SquareList* list = nullptr; ///< it has this or a grid
    const MarkedGrid* grid = nullptr;
    /// Empty for visits or marks that fail, until a diagnosis is wanted: that takes longer.
    std::optional<Report> report;
    /// If right visits or marks are also given as the path, or hold one: what is wrong with that.
    std::optional<Report> badPath;
    /// It fails only because it is also just what a known mistake gives.
    bool keepsToRule = false;

    bool passes() const { return report && report->passes(); }
    bool isFirm() const { return list != nullptr ? list->isFirm : grid->isFirm; }
    bool hasTopic(Topic topic) const { return list != nullptr && list->topic == topic; }
};

} // namespace turtlemaze
