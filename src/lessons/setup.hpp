#pragma once

#include "draw/scene/geometry.hpp"
#include "draw/scene/palette.hpp"
#include "replay/square_values.hpp"
#include "search/searches.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace turtlemaze {

/// Names and their values, as a link has them after its question mark.
using Fields = std::vector<std::pair<std::string, std::string>>;

/// Which of the things that can be switched on and off are on.
struct Views {
    bool frontier = true;
    bool tree = false;
    bool sidePanel = true;
    std::optional<Value> value;
};

/// How a maze is being looked at, as a link or a lesson's page says it.
struct Setup {
    static constexpr std::size_t mostCompared = 4;
    static constexpr std::size_t lastStep = SIZE_MAX;
    enum class Mode { Drive, Predict, Edit };
    struct Zoom {
        double side; ///< of a square
        Vec focus;   ///< in squares
    };

    std::vector<Method> methods = {Method()}; ///< several are compared
    std::size_t selected = 0;
    std::optional<std::size_t> step; ///< at which it is paused
    std::optional<float> partOfStep; ///< if it is held at a line of the listing
    std::optional<double> speed;
    std::optional<Mode> mode;
    std::vector<Direction> walk; ///< of a drive
    Views views;
    Language language = Language::Pseudocode;
    std::optional<bool> isPresenting;
    bool isAssignment = false;      ///< the finished Python and C++ are not shown
    const Palette* theme = nullptr; ///< null to keep the user's own
    std::optional<Zoom> zoom;
    bool followsTurtle = false;
};

/// Of a name that comes twice the last counts, and one that it does not know is passed over.
/// Throws Error for a value that will not do.
Setup setupIn(const Fields& fields);
/// As few as give `setup` back.
Fields fieldsOf(const Setup& setup);
/// Null if there is none.
const std::string* valueIn(const Fields& fields, std::string_view name);

} // namespace turtlemaze
