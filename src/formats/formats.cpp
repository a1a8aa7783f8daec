#include "formats/formats.hpp"

#include "formats/ends.hpp"
#include "formats/pixels.hpp"
#include "formats/readers.hpp"
#include "support/error.hpp"

#include <array>

namespace turtlemaze {

namespace {

struct Format {
    std::string_view name;
    std::optional<Draft> (*read)(const Page&, const ReadOptions&);
};

/// Tried in this order, so the particular ones come before the general.
constexpr std::array formats = {
    Format{"movingai", readMovingAi},
    Format{"pyamaze", readPyamaze},
    Format{"num", readNum},
    Format{"literal", readLiteral},
    Format{"micromouse", readMicromouse},
    Format{"thin", readThinWalls},
    Format{"csv", readTable},
    Format{"cecs", readCecs},
    Format{"pacman", readPacman},
    Format{"cs50", readCs50},
    Format{"turtle", readTurtle},
    Format{"grid", readGrid},
};
constexpr std::string_view pictureFormat = "picture";

MazeFile finishDraft(Draft draft, std::string_view format, const ReadOptions& options) {
    if (options.wall && !draft.canSwapWalls)
        draft.notes.push_back(fmt::format(
            "--wall was ignored, as the {} format has no character for walls.", format));
    auto maze = std::make_shared<const Maze>(settleEnds(draft, options));
    return {std::move(maze), std::string(format), std::move(draft.legend), std::move(draft.notes),
            draft.canSwapWalls};
}

} // namespace

std::vector<std::string> formatNames() {
    std::vector<std::string> names;
    for (auto format = formats.rbegin(); format != formats.rend(); ++format)
        names.emplace_back(format->name);
    names.emplace_back(pictureFormat);
    return names;
}

MazeFile readMaze(std::string bytes, const ReadOptions& options) {
    if (options.format == pictureFormat || (options.format.empty() && isPicture(bytes)))
        return finishDraft(readPicture(bytes, options), pictureFormat, options);
    const Text text(std::move(bytes));
    const Page page(text);
    for (const Format& format : formats)
        if (options.format.empty() || options.format == format.name)
            if (std::optional<Draft> draft = format.read(page, options))
                return finishDraft(std::move(*draft), format.name, options);
    if (!options.format.empty())
        throw Error("It is not in the {} format. Leave out --format to have the format worked out.",
                    options.format);
    throw Error("It reads as text, not as a maze: no grid of walls and floor was found. See "
                "docs/formats.md for what can be read.");
}

} // namespace turtlemaze
