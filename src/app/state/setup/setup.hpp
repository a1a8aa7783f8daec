#pragma once

#include "app/actions/command.hpp"
#include "app/state/display/display.hpp"
#include "search/searches.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace turtlemaze {

/// Names and their values, as a link has them after its question mark.
using Fields = std::vector<std::pair<std::string, std::string>>;

/// How a maze is being looked at.
struct Setup {
    std::vector<Method> methods = {Method()}; ///< several are compared
    std::size_t selected = 0;
    std::optional<std::size_t> step; ///< at which it is paused
    std::optional<float> partOfStep; ///< if it is held at a line of the listing
    std::optional<double> speed;
    std::optional<Command> mode; ///< Drive, Predict or Edit
    Views views;
    Language language = Language::Pseudocode;
    bool isPresenting = false;
    const Palette* theme = nullptr; ///< null to keep the user's own
    Camera camera;
};

/// Of a name that comes twice the last counts, and one that it does not know is passed over.
/// Throws Error for a value that will not do.
Setup setupIn(const Fields& fields);
/// As few as give `setup` back.
Fields fieldsOf(const Setup& setup);
/// Null if there is none.
const std::string* valueIn(const Fields& fields, std::string_view name);

} // namespace turtlemaze
