#include "app/state/opening/document.hpp"

#include "loading/maze_in_source.hpp"
#include "students/saved_trace.hpp"

namespace turtlemaze {

Document Document::load(const MazeSource& source, const ReadOptions& options, const Files& files,
                        Progress& progress) {
    // The stamp comes first, so that a change during the reading is not missed.
    const std::optional<FileStamp> stamp = files.stampOf(source.path);
    progress.beginStage(0, 0.5);
    Document document{.source = source, .options = options, .stamp = stamp};
    if (!stamp && !source.bytes)
        document.source.bytes =
            std::make_shared<const std::string>(files.bytesOf(source, progress));
    const auto bytes = [&] { return files.bytesOf(document.source, progress); };
    document.file = mazeOrDoubtIn(source, bytes(), options, progress);
    if (document.file.format == Format::Trace)
        document.recording = savedTraceIn(source, bytes(), options, document.file, progress);
    return document;
}

bool Document::isVersionOf(const Document& other) const {
    return !source.path.empty() && source.path == other.source.path &&
           options.pick == other.options.pick && file.maze->rows() == other.file.maze->rows() &&
           file.maze->cols() == other.file.maze->cols();
}

ReadOptions Document::withRole(const std::string& symbol, Role role) const {
    ReadOptions corrected = withoutEnds();
    std::erase_if(corrected.roles,
                  [&](const auto& other) { return role == Role::Start && other.second == role; });
    corrected.costs.erase(symbol);
    corrected.roles[symbol] = role;
    return corrected;
}

ReadOptions Document::withCost(const std::string& symbol, int cost) const {
    ReadOptions corrected = options;
    corrected.roles.erase(symbol);
    if (corrected.wall == symbol)
        corrected.wall.reset();
    corrected.costs[symbol] = cost;
    return corrected;
}

// In a picture, what is drawn in colour stays floor.
ReadOptions Document::withWallsSwapped() const {
    ReadOptions corrected = withoutEnds();
    const bool isPicture = file.format == Format::Picture;
    for (const SymbolUse& symbol : file.symbols)
        if (symbol.role == Role::Wall || (symbol.role == Role::Floor && !symbol.isStray &&
                                          (!isPicture || isOneOf(symbol.name, {"black", "white"}))))
            corrected.roles[symbol.name] = symbol.role == Role::Wall ? Role::Floor : Role::Wall;
    return corrected;
}

ReadOptions Document::withoutEnds() const {
    ReadOptions rest = options;
    rest.start.reset();
    rest.goals.clear();
    return rest;
}

ReadOptions Document::withStartAt(Point square) const {
    ReadOptions corrected = options;
    corrected.start = square;
    if (!file.maze->style().unmarkedExits)
        corrected.goals = file.maze->goals();
    return corrected;
}

ReadOptions Document::withGoalAt(Point square) const {
    ReadOptions corrected = options;
    corrected.start = file.maze->start();
    corrected.goals = {square};
    return corrected;
}

} // namespace turtlemaze
