#pragma once

#include "app/actions/command.hpp"

#include <optional>
#include <string>

namespace turtlemaze {

/// What some hosts cannot do, so that the window does not offer it.
struct Abilities {
    std::optional<std::string> whyNoDrops;
    std::optional<std::string> whyNoGif;
    /// A browser keeps some keys, saves only by download and draws no documents. The page has an
    /// editor, in which a program is written and from which it is run.
    bool isWebPage = false;

    bool offers(Command command) const {
        return !isWebPage || (command != Command::Quit && command != Command::Larger &&
                              command != Command::Smaller);
    }
};

} // namespace turtlemaze
