#include "loading/maze_source.hpp"

#include "loading/file_names.hpp"
#include "support/embedded.hpp"
#include "support/words.hpp"

#include <utility>

namespace turtlemaze {

MazeSource MazeSource::fromFile(std::string path) {
    std::string name = path == "-" ? "standard input" : printable(fileNameOf(path));
    return {std::move(name), std::move(path)};
}

MazeSource MazeSource::fromBytes(std::string name, std::string bytes) {
    return {std::move(name), {}, std::make_shared<const std::string>(std::move(bytes))};
}

std::string MazeSource::label() const {
    return path.empty() || path == "-" ? name : path;
}

std::vector<MazeSource> bundledMazes() {
    std::vector<MazeSource> sources;
    for (const EmbeddedFile& file : embeddedMazes())
        sources.push_back(MazeSource::fromBytes(std::string(file.name), std::string(file.bytes)));
    return sources;
}

std::optional<MazeSource> bundledMazeNamed(std::string_view name) {
    for (MazeSource& bundled : bundledMazes())
        if (name == bundled.name || name == stemOf(bundled.name))
            return std::move(bundled);
    return std::nullopt;
}

MazeSource mazeOfFirstScreen() {
    return *bundledMazeNamed("meadow");
}

std::string listOfBundledMazes() {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : embeddedMazes())
        names.push_back(stemOf(file.name));
    return listed(names, "or");
}

} // namespace turtlemaze
