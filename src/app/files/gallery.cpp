#include "app/files/gallery.hpp"

#include "draw/maze/grid_painter.hpp"

namespace turtlemaze {

static std::string_view lessonOf(std::string_view name) {
    static const std::map<std::string_view, std::string_view> lessons = {
        {"garden.txt", "Dead ends and backtracking"},
        {"loops.txt", "First found is not shortest"},
        {"open-room.txt", "Each search's own shape"},
        {"border-exit.txt", "No G: a gap is the goal"},
        {"no-way-out.txt", "How a search gives up"},
        {"fools-dfs.txt", "DFS takes the long way"},
        {"swamp.txt", "Cheapest is not shortest"},
        {"fools-greedy.txt", "Greedy walks into a trap"},
        {"hasty-weight.txt", "A* with a weight of 3"},
        {"hasty-diagonals.txt", "Manhattan with diagonals"},
        {"two-ends.txt", "Both ends beat one"},
        {"level1.txt", "Small enough for paper"},
        {"level2.txt", "A first one to drive"},
        {"level3.txt", "A longer one to drive"},
        {"level4.txt", "A large one, for a race"}};
    const auto found = lessons.find(name);
    return found == lessons.end() ? "Bundled" : found->second;
}

static Thumbnail makeThumbnail(const MazeSource& source, std::size_t pick, const Palette& palette,
                               Progress& progress) {
    constexpr Rect largest = {0, 0, 256, 256};
    constexpr std::size_t mostGoals = 64;
    // Reading a pipe would take away what the user wants to open.
    if (std::error_code ignored;
        !source.bytes && !std::filesystem::is_regular_file(source.path, ignored))
        return {};
    try {
        const std::shared_ptr<const Maze> maze = loadPreview(source, {.pick = pick}, progress).maze;
        const MazeShape shape = MazeShape::of(*maze);
        const std::vector<Point>& goals = maze->goals();
        return {GridPainter().paint({*maze, std::nullopt, palette, Viewport(shape, largest, 1)}),
                shape,
                maze->start(),
                {goals.begin(),
                 goals.begin() + static_cast<std::ptrdiff_t>(std::min(goals.size(), mostGoals))}};
    } catch (const Error&) {
        return {};
    }
}

Gallery::Gallery() {
    for (const MazeSource& source : bundledMazes())
        m_entries.push_back({source, lessonOf(source.name)});
}

void Gallery::add(const std::vector<MazeSource>& files) {
    m_worker.cancel();
    for (auto file = files.rbegin(); file != files.rend(); ++file) {
        std::erase_if(m_entries,
                      [&](const GalleryEntry& entry) { return entry.source.path == file->path; });
        m_entries.insert(m_entries.begin(), {*file});
    }
    const auto bundled = std::ranges::find_if(
        m_entries, [](const GalleryEntry& entry) { return !entry.lesson.empty(); });
    m_entries.erase(m_entries.begin() +
                        std::min<std::ptrdiff_t>(bundled - m_entries.begin(), mostFiles),
                    bundled);
    selectIndex(0);
}

void Gallery::addMazesOf(const MazeSource& file, std::size_t count) {
    m_worker.cancel();
    std::erase_if(m_entries, [&](const GalleryEntry& entry) { return entry.isOf(file); });
    std::vector<GalleryEntry> mazes;
    while (mazes.size() < std::min(count, mostFiles))
        mazes.push_back({.source = file, .pick = mazes.size() + 1});
    m_entries.insert(m_entries.begin(), mazes.begin(), mazes.end());
    selectIndex(0);
}

void Gallery::select(const MazeSource& source, std::size_t pick) {
    for (std::size_t index = 0; index < m_entries.size(); ++index)
        if (m_entries[index].isOf(source) && m_entries[index].pick == pick)
            selectIndex(index);
}

bool Gallery::takeKey(KeyPress press) {
    if (const std::optional<Direction> arrow = arrowOf(press)) {
        const Offset way = offsetOf(*arrow);
        if (const int index = static_cast<int>(m_selected) + way.rows * m_columns + way.cols;
            index >= 0)
            selectIndex(index);
    } else if (press.key == keys::PageDown || press.key == keys::PageUp) {
        scroll(press.key == keys::PageDown ? m_visibleRows : -m_visibleRows);
    } else {
        return false;
    }
    return true;
}

void Gallery::selectIndex(std::size_t index) {
    m_selected = std::min(index, m_entries.size() - 1);
    const int row = static_cast<int>(m_selected) / m_columns;
    scroll(std::clamp(m_firstRow, row - m_visibleRows + 1, row) - m_firstRow);
}

void Gallery::scroll(int rowsDown) {
    m_firstRow = std::clamp(m_firstRow + rowsDown, 0, std::max(0, rows() - m_visibleRows));
}

void Gallery::fitTo(Vec size) {
    const int columns = std::clamp(static_cast<int>((size.x - 60) / 180), 1, 4);
    const int rows = std::clamp(static_cast<int>((size.y - 130) / 150), 1, 3);
    if (std::pair(std::exchange(m_columns, columns), std::exchange(m_visibleRows, rows)) !=
        std::pair(columns, rows))
        selectIndex(m_selected);
}

bool Gallery::makeThumbnails(const Palette& palette, std::chrono::milliseconds patience) {
    if (std::exchange(m_palette, &palette) != &palette) {
        m_worker.cancel();
        for (GalleryEntry& entry : m_entries)
            entry.thumbnail.reset();
    }
    const std::size_t end =
        std::min<std::size_t>(m_entries.size(), (m_firstRow + m_visibleRows) * m_columns);
    bool anyArrived = false;
    while (true) {
        for (std::size_t index = m_firstRow * m_columns; index < end && !m_worker.isBusy();
             ++index) {
            if (!m_entries[index].thumbnail) {
                m_inProgress = index;
                m_worker.start([source = m_entries[index].source, pick = m_entries[index].pick,
                                &palette](Progress& progress) {
                    return makeThumbnail(source, pick, palette, progress);
                });
            }
        }
        std::optional<Thumbnail> thumbnail = m_worker.poll(patience);
        if (!thumbnail)
            return anyArrived;
        m_entries[m_inProgress].thumbnail = std::move(thumbnail);
        anyArrived = true;
    }
}

} // namespace turtlemaze
