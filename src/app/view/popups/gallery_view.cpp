#include "app/view/popups/popups.hpp"
#include "app/view/widgets/dialog.hpp"
#include "draw/maze/marks.hpp"
#include "loading/file_names.hpp"

namespace turtlemaze {

std::shared_ptr<const GridImage> paintThumbnail(const Maze& maze, const Palette& palette) {
    constexpr Rect largest = {0, 0, 256, 256};
    return GridPainter().paint(
        {maze, std::nullopt, palette, Viewport(MazeShape::of(maze), largest, 1)});
}

static void drawThumbnail(Frame& frame, Rect area, const std::optional<Thumbnail>& thumbnail) {
    if (!thumbnail || !thumbnail->image) {
        frame.scene.text(area, thumbnail ? "No maze: click to check it" : "…",
                         {12, frame.palette.muted}, Align::Centre);
        return;
    }
    const Viewport viewport(thumbnail->shape, area, frame.pixel);
    const MarkPainter painter(frame.scene, frame.palette, viewport);
    frame.scene.add(GridPicture{thumbnail->image, viewport, 2});
    for (const Point goal : thumbnail->goals)
        painter.goal(viewport.centreOf(goal), std::max(7.F, viewport.side()));
    frame.scene.disc(viewport.centreOf(thumbnail->start), std::max(6.F, viewport.side() * 0.8F),
                     frame.palette.accent);
}

static void drawGalleryCard(Frame& frame, Rect rect, std::size_t index) {
    const Palette& palette = frame.palette;
    const GalleryEntry& entry = frame.app.library().gallery().entries()[index];
    const bool isSelected = index == frame.app.library().gallery().selected();
    frame.scene.box(rect, frame.isPointingAt(rect) ? palette.accentWash : palette.row, 9);
    if (isSelected)
        frame.scene.outline(rect, palette.accent, 9, 2);
    frame.onClick(rect, action::OpenFromGallery{index},
                  entry.pick > 0 ? fmt::format("Maze {}", entry.pick) : entry.source.name,
                  entry.source.path.empty() ? "" : printable(entry.source.label()));

    rect = rect.inset(10, 8);
    const std::string folder = printable(fileNameOf(folderOf(entry.source.path)));
    frame.scene.text(rect.takeBottom(16),
                     entry.pick > 0         ? "in " + entry.source.name
                     : entry.lesson.empty() ? "in " + (folder.empty() ? "this folder" : folder)
                                            : std::string(entry.lesson),
                     {rect.width < 170 ? 11.F : 12.F, palette.muted});
    Rect name = rect.takeBottom(20, 4);
    if (entry.thumbnail && entry.thumbnail->image && name.width > 170)
        name.takeRight(frame.scene.text(name,
                                        fmt::format("{} × {}", entry.thumbnail->shape.rows,
                                                    entry.thumbnail->shape.cols),
                                        {12, palette.muted}, Align::Right),
                       6);
    frame.scene.text(name, entry.pick > 0 ? fmt::format("Maze {}", entry.pick) : entry.source.name,
                     {14, palette.text, Font::Bold});
    rect.takeTop(2);
    drawThumbnail(frame, rect, entry.thumbnail);
}

void drawGallery(Frame& frame) {
    const Gallery& gallery = frame.app.library().gallery();
    const Document& document = frame.app.openMaze().document();
    const auto columns = static_cast<float>(gallery.columns());
    const auto rows = static_cast<float>(gallery.visibleRows());
    Rect area =
        drawDialog(frame, {40 + columns * 250, 110 + rows * 205}, "Mazes",
                   document.awaitsPick() ? fmt::format("Your file holds {}. Choose one.",
                                                       counted(document.file.mazesInFile, "maze"))
                   : frame.isNarrow()    ? ""
                                         : "Click one, or use the arrow keys and Enter.");
    Rect footer = area.takeBottom(30, 10);
    takeButton(frame, footer, buttonFor(frame, Command::Paste));
    takeButton(frame, footer, buttonFor(frame, Command::Open));
    takeButton(frame, footer, buttonFor(frame, Command::Generate));
    if (!frame.app.abilities().whyNoDrops && !frame.isNarrow())
        frame.scene.text(footer, "Or drop files or a folder on this window.",
                         {13, frame.palette.muted});

    const int first = gallery.firstRow();
    frame.hotspots.push_back({.rect = area, .wheel = [first](Vec, float notches) {
                                  return action::ScrollGallery{first + (notches > 0 ? -1 : 1)};
                              }});
    drawScrollbar(frame, {area.right() + 2, area.y, 16, area.height}, first, gallery.visibleRows(),
                  gallery.rows(),
                  [](std::size_t row) { return action::ScrollGallery{static_cast<int>(row)}; });
    constexpr float gap = 10;
    const Vec size{std::floor((area.width + gap) / columns - gap),
                   std::floor((area.height + gap) / rows - gap)};
    std::size_t index = static_cast<std::size_t>(first) * gallery.columns();
    for (int row = 0; row < gallery.visibleRows(); ++row) {
        Rect line = area.takeTop(size.y, gap);
        for (int column = 0; column < gallery.columns() && index < gallery.entries().size();
             ++column)
            drawGalleryCard(frame, line.takeLeft(size.x, gap), index++);
    }
}

} // namespace turtlemaze
