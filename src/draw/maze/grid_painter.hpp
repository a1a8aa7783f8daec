#pragma once

#include "draw/maze/maze_view.hpp"
#include "draw/scene/scene.hpp"

namespace turtlemaze {

/// Colours the visible squares of a maze, with never much more than a texel to a pixel. Where
/// squares are smaller than pixels it averages them, and keeps the tiles that have not changed.
class GridPainter {
public:
    /// `subject` owns the maze or recording in `view`, and tells the painter when that is another.
    std::shared_ptr<const GridImage> paint(const MazeView& view,
                                           const std::shared_ptr<const void>& subject = {});

private:
    struct Tile {
        std::uint32_t version = 0;
        std::vector<Color> texels;
    };
    struct Setting {
        const Palette* palette = nullptr;
        int block = 0;
        bool showsFrontier = false;
        std::optional<Value> heat;
        bool operator==(const Setting&) const = default;
    };

    void forgetStaleTiles(const MazeView& view, const std::shared_ptr<const void>& subject,
                          const Setting& setting);
    void paintAveraged(const MazeView& view, GridImage& image);

    std::weak_ptr<const void> m_maze;
    std::weak_ptr<const void> m_trace;
    Setting m_setting;
    std::vector<Tile> m_tiles;
};

/// The colour of floor that costs `cost`, in a maze where the dearest costs `highestCost`.
Color terrainColor(const Palette& palette, int cost, int highestCost);

/// The colour of a level of SquareValues::heatOf.
Color heatColor(int level);

/// Of `floor` that a scan has passed over.
Color scannedColor(const Palette& palette, Color floor);

/// The colour that stands for `mark` where squares are too small for shapes.
Color overviewColor(const Palette& palette, const FrontierShape& shape, Mark mark, Color floor);

} // namespace turtlemaze
