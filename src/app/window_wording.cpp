#include "app/window_wording.hpp"

#include <array>
#include <string_view>

namespace turtlemaze {

std::string inWindowTerms(std::string message) {
    struct Ending {
        std::string_view opening; ///< of the advice, which runs to the end of the message
        std::string_view instead;
    };
    static constexpr std::array endings = {
        Ending{"choose with --wall", "swap walls and floor."},
        Ending{", or choose with --start", "."},
        Ending{"choose with --start", "use Set start."},
        Ending{"choose with --goal", "use Set goal."},
        Ending{"with --start and --goal", "with Set start and Set goal."},
        Ending{"another with --start", "another with Set start."},
        Ending{"another with --goal", "another with Set goal."},
        Ending{"or give --goal", "or use Set goal."},
        Ending{", or give --start", "."},
        Ending{"If walls and floor are the other way round", "Draw its floor with spaces."},
        Ending{"To check it, name",
               "To check it, open the maze that it is for, and drop it again."},
        Ending{"Use the stack search", "Press 2 for the stack search."},
        Ending{"Ask for fewer", "Export 20 or 50 steps, or a GIF."},
    };
    for (const auto& [opening, instead] : endings)
        if (const std::size_t at = message.rfind(opening); at != std::string::npos)
            return message.replace(at, std::string::npos, instead);
    return message;
}

} // namespace turtlemaze
