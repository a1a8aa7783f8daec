#include "loading/maze_in_source.hpp"

#include <utility>

namespace turtlemaze {

static MazeFile withoutDoubt(MazeFile file, const MazeSource& source) {
    if (file.doubt)
        throw DoubtfulFile(*file.doubt, source.label());
    return file;
}

MazeFile previewIn(const MazeSource& source, const ReadOptions& options, Progress& progress) {
    return namingErrors(source, [&] { return previewMaze(*source.bytes, options, progress); });
}

MazeFile mazeIn(const MazeSource& source, const ReadOptions& options, Progress& progress) {
    return withoutDoubt(previewIn(source, options, progress), source);
}

MazeFile mazeIn(const MazeSource& source, std::string bytes, const ReadOptions& options,
                Progress& progress) {
    return withoutDoubt(
        namingErrors(source, [&] { return previewMaze(std::move(bytes), options, progress); }),
        source);
}

} // namespace turtlemaze
