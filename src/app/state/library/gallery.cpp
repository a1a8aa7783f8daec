#include "app/state/library/gallery.hpp"

#include "app/state/opening/opening.hpp"
#include "loading/maze_in_source.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace turtlemaze {

static std::string_view lessonOf(std::string_view name) {
    static const std::map<std::string_view, std::string_view> lessons = {
        {"meadow.txt", "A first search to follow"},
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

static Thumbnail thumbnailOf(const GalleryEntry& entry, ThumbnailPainter paint,
                             const Palette& palette, const Files& files, Progress& progress) {
    constexpr std::size_t mostGoals = 64;
    // Reading a pipe would take away what the user wants to open.
    if (!entry.source.bytes && !files.stampOf(entry.source.path))
        return {};
    try {
        const std::shared_ptr<const Maze> maze =
            mazeOrDoubtIn(entry.source, files.bytesOf(entry.source, progress), {.pick = entry.pick},
                          progress)
                .maze;
        const std::vector<Point>& goals = maze->goals();
        return {paint(*maze, palette),
                MazeShape::of(*maze),
                maze->start(),
                {goals.begin(),
                 goals.begin() + static_cast<std::ptrdiff_t>(std::min(goals.size(), mostGoals))}};
    } catch (const Error&) {
        return {};
    }
}

Gallery::Gallery(ThumbnailPainter paint) : m_paint(paint) {
    for (const MazeSource& source : bundledMazes())
        m_entries.push_back({source, lessonOf(source.name)});
}

void Gallery::add(const std::vector<MazeSource>& files) {
    m_making.cancel();
    for (auto file = files.rbegin(); file != files.rend(); ++file) {
        std::erase_if(m_entries,
                      [&](const GalleryEntry& entry) { return entry.source.path == file->path; });
        m_entries.insert(m_entries.begin(), {*file});
    }
    const auto bundled = std::ranges::find_if(
        m_entries, [](const GalleryEntry& entry) { return !entry.lesson.empty(); });
    m_entries.erase(m_entries.begin() +
                        std::min<std::ptrdiff_t>(bundled - m_entries.begin(), mostFilesOpened),
                    bundled);
    selectIndex(0);
}

void Gallery::addMazesOf(const MazeSource& file, std::size_t count) {
    m_making.cancel();
    std::erase_if(m_entries, [&](const GalleryEntry& entry) { return entry.isOf(file); });
    std::vector<GalleryEntry> mazes;
    while (mazes.size() < std::min(count, mostFilesOpened))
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
    const int columns = std::clamp(static_cast<int>((size.x - 60) / 180), 2, 4);
    const int rows = std::clamp(static_cast<int>((size.y - 130) / 150), 1, 3);
    if (std::pair(std::exchange(m_columns, columns), std::exchange(m_visibleRows, rows)) !=
        std::pair(columns, rows))
        selectIndex(m_selected);
}

void Gallery::makeThumbnail(const Palette& palette, Effects& effects) {
    if (std::exchange(m_palette, &palette) != &palette) {
        m_making.cancel();
        for (GalleryEntry& entry : m_entries)
            entry.thumbnail.reset();
    }
    const std::size_t end =
        std::min<std::size_t>(m_entries.size(), (m_firstRow + m_visibleRows) * m_columns);
    for (std::size_t index = m_firstRow * m_columns; index < end && !m_making.isRunning();
         ++index) {
        if (m_entries[index].thumbnail)
            continue;
        m_inProgress = index;
        m_making.read(effects, [entry = m_entries[index], paint = m_paint,
                                palette](const Files& files, Progress& progress) {
            return thumbnailOf(entry, paint, palette, files, progress);
        });
    }
}

void Gallery::receive(action::Reply& reply) {
    try {
        if (std::optional<Thumbnail> thumbnail = m_making.take(reply))
            m_entries[m_inProgress].thumbnail = std::move(thumbnail);
    } catch (const Error&) {
        m_entries[m_inProgress].thumbnail.emplace(); // or it would be asked for without end
    }
}

} // namespace turtlemaze
