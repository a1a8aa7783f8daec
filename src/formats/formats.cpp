#include "formats/formats.hpp"

#include "formats/ends.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <array>

namespace turtlemaze {

namespace {

struct Format {
    std::string_view name;
    std::optional<Draft> (*read)(const Text&, const ReadOptions&);
};

/// Tried in this order, so the particular ones come before the general.
constexpr std::array formats = {
    Format{"cecs", readCecs},
    Format{"pacman", readPacman},
    Format{"cs50", readCs50},
    Format{"turtle", readTurtle},
};

} // namespace

std::vector<std::string> formatNames() {
    std::vector<std::string> names;
    for (const Format& format : formats)
        names.emplace_back(format.name);
    return names;
}

MazeFile readMaze(std::string bytes, const ReadOptions& options) {
    const Text text(std::move(bytes));
    for (const Format& format : formats) {
        if (!options.format.empty() && options.format != format.name)
            continue;
        if (std::optional<Draft> draft = format.read(text, options)) {
            auto maze = std::make_shared<const Maze>(settleEnds(*draft, options));
            return {std::move(maze), std::string(format.name), std::move(draft->legend),
                    std::move(draft->notes)};
        }
    }
    throw Error("There is no format called '{}'. Choose {}.", options.format,
                listed(formatNames(), "or"));
}

} // namespace turtlemaze
