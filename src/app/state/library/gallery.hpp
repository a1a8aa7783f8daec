#pragma once

#include "app/actions/keys.hpp"
#include "app/state/outbox/task.hpp"
#include "draw/scene/palette.hpp"
#include "draw/scene/scene.hpp"
#include "loading/maze_source.hpp"

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// A small picture of a maze, which is all that the gallery keeps of it.
struct Thumbnail {
    std::shared_ptr<const GridImage> image; ///< null if the file cannot be read
    MazeShape shape;
    Point start{};
    std::vector<Point> goals;
};

/// How the view paints one. State knows no drawing, so it is handed this.
using ThumbnailPainter = std::shared_ptr<const GridImage> (*)(const Maze&, const Palette&);

struct GalleryEntry {
    MazeSource source;
    std::string_view lesson; ///< what a bundled maze teaches
    std::optional<Thumbnail> thumbnail;
    std::size_t pick = 0; ///< which of its file's mazes it is, if that has several

    bool isOf(const MazeSource& file) const {
        return source.name == file.name && source.path == file.path;
    }
};

/// The mazes on offer: the user's files, newest first, then the bundled ones.
class Gallery {
public:
    explicit Gallery(ThumbnailPainter paint);

    const std::vector<GalleryEntry>& entries() const { return m_entries; }
    std::size_t selected() const { return m_selected; }
    int columns() const { return m_columns; }
    int visibleRows() const { return m_visibleRows; }
    int rows() const { return (static_cast<int>(m_entries.size()) + m_columns - 1) / m_columns; }
    int firstRow() const { return m_firstRow; }

    void add(const std::vector<MazeSource>& files);
    /// Puts a card for each of the `count` mazes in `file` in place of its one.
    void addMazesOf(const MazeSource& file, std::size_t count);
    void select(const MazeSource& source, std::size_t pick);
    void scroll(int rowsDown);

    /// Arrows move the selection and the page keys scroll. Returns false for any other key.
    bool takeKey(KeyPress press);

    /// Chooses how many cards show in a window of `size`.
    void fitTo(Vec size);

    /// Has the next thumbnail in view made, unless one is being made.
    void makeThumbnail(const Palette& palette, Effects& effects);
    void receive(action::Reply& reply);

private:
    void selectIndex(std::size_t index);

    ThumbnailPainter m_paint;
    std::vector<GalleryEntry> m_entries;
    std::size_t m_selected = 0;
    int m_columns = 4;
    int m_visibleRows = 3;
    int m_firstRow = 0;
    const Palette* m_palette = nullptr;
    std::size_t m_inProgress = 0;
    Task<Thumbnail> m_making;
};

} // namespace turtlemaze
