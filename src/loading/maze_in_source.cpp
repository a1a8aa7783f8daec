#include "loading/maze_in_source.hpp"

#include <utility>

namespace turtlemaze {

MazeFile mazeOrDoubtIn(const MazeSource& source, std::string bytes, const ReadOptions& options,
                       Progress& progress) {
    return namingErrors(source,
                        [&] { return readMazeOrDoubt(std::move(bytes), options, progress); });
}

MazeFile mazeIn(const MazeSource& source, std::string bytes, const ReadOptions& options,
                Progress& progress) {
    MazeFile file = mazeOrDoubtIn(source, std::move(bytes), options, progress);
    if (file.doubt)
        throw DoubtfulFile(*file.doubt, source.label());
    return file;
}

} // namespace turtlemaze
