#include "loading/maze_in_source.hpp"

#include <utility>

namespace turtlemaze {

MazeFile previewIn(const MazeSource& source, std::string bytes, const ReadOptions& options,
                   Progress& progress) {
    return namingErrors(source, [&] { return previewMaze(std::move(bytes), options, progress); });
}

MazeFile mazeIn(const MazeSource& source, std::string bytes, const ReadOptions& options,
                Progress& progress) {
    MazeFile file = previewIn(source, std::move(bytes), options, progress);
    if (file.doubt)
        throw DoubtfulFile(*file.doubt, source.label());
    return file;
}

} // namespace turtlemaze
