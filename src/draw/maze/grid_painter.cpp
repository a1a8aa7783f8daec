#include "draw/maze/grid_painter.hpp"

#include <bit>

namespace turtlemaze {

namespace {

/// How dark floor is: 1 for a cost of 1, and up to this for the highest.
constexpr int deepestShade = 4 * maxDigitCost;

/// A digit has one shade in every maze. Higher costs share the range, with most of it for the lower
/// ones, so that grass at 3 still differs from water at 20 beside rock at 300.
int shadeOf(int cost, int highestCost) {
    if (cost <= 1 || highestCost <= maxDigitCost)
        return cost <= 1 ? 1 : 4 * cost;
    constexpr int palest = 4 * 2;
    const double share = std::sqrt((cost - 2.0) / (highestCost - 2));
    return palest + static_cast<int>(std::lround(share * (deepestShade - palest)));
}

Color colorOfShade(const Palette& palette, int shade) {
    return shade <= 1
               ? palette.floor
               : mix(palette.floor, palette.heaviest, static_cast<float>(shade) / deepestShade);
}

/// A square's ground and its mark's flags, which together decide its colour. The ground is 0 for a
/// wall, the shade of floor, or above the shades its heat.
using ColorKey = std::uint16_t;

// The flags that have a colour lie side by side in a mark.
constexpr unsigned firstColoredFlag = std::countr_zero(unsigned{Mark::Explored});
constexpr unsigned coloredFlags = std::bit_width(unsigned{Mark::FromGoal}) - firstColoredFlag;
constexpr unsigned coloredFlagsMask = (1U << coloredFlags) - 1;
constexpr std::size_t colorKeyCount = (deepestShade + SquareValues::heatLevels + 1) << coloredFlags;

ColorKey colorKeyOf(unsigned ground, Mark mark) {
    return static_cast<ColorKey>(ground << coloredFlags |
                                 (mark.bits() >> firstColoredFlag & coloredFlagsMask));
}

Mark markIn(unsigned key) {
    return Mark((key & coloredFlagsMask) << firstColoredFlag);
}

/// Reads the keys of a view's squares, a stretch of a row at a time.
class ColorKeys {
public:
    explicit ColorKeys(const MazeView& view)
        : m_view(view), m_heat(view.showsHeat() ? &view.values->heatOf(*view.value) : nullptr),
          m_shades(view.maze.highestCost() + 1) {
        for (const SquareCost cost : view.maze.costsInUse())
            m_shades[cost] = static_cast<std::uint8_t>(shadeOf(cost, view.maze.highestCost()));
    }

    ColorKey at(Point square, Mark mark) const {
        const int cost = m_view.maze.costOf(square);
        return colorKeyOf(
            cost > 1 ? m_shades[cost] : static_cast<unsigned>(m_view.maze.terrain()[square]), mark);
    }

    /// A tile's rows lie far apart in memory, where the processor would not think of looking.
    void prefetch(Point first) const {
        __builtin_prefetch(&m_view.maze.terrain()[first]);
        if (m_view.moment)
            for (const int half : {0, tileSide / 2})
                __builtin_prefetch(&m_view.moment->replay.board().marks.grid()[first] + half);
    }

    void read(Point first, std::span<ColorKey> keys) const {
        const Terrain* terrain = &m_view.maze.terrain()[first];
        const auto plainKey = [](Terrain square, Mark mark = Mark(0)) {
            return colorKeyOf(static_cast<unsigned>(square), mark);
        };
        if (m_view.moment)
            std::transform(terrain, terrain + keys.size(),
                           &m_view.moment->replay.board().marks.grid()[first], keys.begin(),
                           plainKey);
        else
            std::transform(terrain, terrain + keys.size(), keys.begin(), plainKey);
        if (m_view.maze.hasCosts())
            std::transform(keys.begin(), keys.end(), &m_view.maze.costs()[first], keys.begin(),
                           [&](ColorKey key, SquareCost cost) {
                               return cost > 1 ? colorKeyOf(m_shades[cost], markIn(key)) : key;
                           });
        if (m_heat != nullptr)
            std::transform(keys.begin(), keys.end(), &(*m_heat)[first], keys.begin(),
                           [](ColorKey key, std::uint8_t level) {
                               return markIn(key).has(Mark::Explored) && level > 0
                                          ? colorKeyOf(deepestShade + level, markIn(key))
                                          : key;
                           });
    }

private:
    const MazeView& m_view;
    const Grid<std::uint8_t>* m_heat;
    std::vector<std::uint8_t> m_shades; ///< by cost
};

std::array<Color, colorKeyCount> colorTable(const MazeView& view) {
    const Palette& palette = view.palette;
    const bool isDetailed = view.isDetailed();
    std::array<Color, colorKeyCount> colors{};
    for (unsigned key = 0; key < colors.size(); ++key) {
        const auto ground = static_cast<int>(key >> coloredFlags);
        Mark mark = markIn(key);
        if (!view.showsFrontier)
            mark.clear(Mark::Waiting);
        if (ground > deepestShade) {
            colors[key] = mark.has(Mark::Path) ? palette.path : heatColor(ground - deepestShade);
            continue;
        }
        colors[key] = ground == 0 ? palette.wall : colorOfShade(palette, ground);
        if (ground == 0 || !view.moment)
            continue;
        const FrontierShape& shape = view.moment->replay.shape();
        if (!isDetailed)
            colors[key] = overviewColor(palette, shape, mark, colors[key]);
        else if (mark.has(Mark::Explored) && !shape.holdsCalls())
            colors[key] =
                mix(colors[key], mark.has(Mark::FromGoal) ? palette.otherWash : palette.explored,
                    ground > 1                 ? 0.2F
                    : mark.has(Mark::FromGoal) ? 1
                                               : 0.55F);
        else if (mark.has(Mark::Scanned))
            colors[key] = scannedColor(palette, colors[key]);
    }
    return colors;
}

void paintEachSquare(const MazeView& view, GridImage& image) {
    const auto colors = colorTable(view);
    std::vector<ColorKey> keys(image.width);
    const ColorKeys colorKeys(view);
    for (int y = 0; y < image.height; ++y) {
        colorKeys.read(Point::at(image.top + y, image.left), keys);
        std::transform(keys.begin(), keys.end(), image.texels.begin() + y * image.width,
                       [&](ColorKey key) { return colors[key]; });
    }
    if (!view.moment || view.showsHeat())
        return;
    for (const Point square : view.moment->unsettledSquares())
        if (view.viewport.visible().contains(square))
            image.texels[(square.row() - image.top) * image.width + square.col() - image.left] =
                colors[colorKeys.at(square, view.moment->markAt(square))];
}

/// Averages tiles. Red, green and blue share a word, 20 bits each, so one addition sums all three.
class TileAverager {
public:
    TileAverager(const MazeView& view, int block)
        : m_view(view), m_colorKeys(view), m_block(block) {
        const auto colors = colorTable(view);
        std::transform(colors.begin(), colors.end(), m_packed.begin(), [](Color color) {
            return std::uint64_t{color.red} | std::uint64_t{color.green} << 20U |
                   std::uint64_t{color.blue} << 40U;
        });
    }

    void average(int top, int left, std::vector<Color>& texels) const {
        const int across = tileSide / m_block;
        const int rows = std::min(tileSide, m_view.maze.rows() - top);
        const int cols = std::min(tileSide, m_view.maze.cols() - left);
        texels.resize(across * across);
        std::array<ColorKey, tileSide> keys{};
        for (int y = 0; y * m_block < rows; ++y) {
            const int height = std::min(m_block, rows - y * m_block);
            std::array<std::uint64_t, tileSide> sums{};
            std::array<ColorKey, tileSide> flags{};
            for (int row = 0; row < height; ++row) {
                const Point first = Point::at(top + y * m_block + row, left);
                m_colorKeys.read(first, std::span(keys).first(cols));
                if (left + 2 * tileSide < m_view.maze.cols())
                    m_colorKeys.prefetch(first.towards(Direction::East, 2 * tileSide));
                for (int col = 0; col < tileSide; ++col) {
                    sums[col] += m_packed[keys[col]];
                    flags[col] |= keys[col];
                }
            }
            for (int x = 0; x * m_block < cols; ++x) {
                const int width = std::min(m_block, cols - x * m_block);
                std::uint64_t sum = 0;
                unsigned anyFlags = 0;
                for (int col = x * m_block; col < x * m_block + width; ++col) {
                    sum += sums[col];
                    anyFlags |= flags[col];
                }
                texels[y * across + x] = colorOf(sum, width * height, markIn(anyFlags));
            }
        }
    }

private:
    Color colorOf(std::uint64_t sum, int count, Mark anyMark) const {
        const float share = 1.0001F / static_cast<float>(count);
        const auto channel = [&](unsigned shift) {
            return static_cast<std::uint8_t>(
                static_cast<float>(static_cast<int>(sum >> shift & 0xFFFFFU)) * share);
        };
        const Color mean{channel(0), channel(20), channel(40), 255};
        // A line one square wide would vanish in the mean, so these two go on top of it.
        if (anyMark.has(Mark::Path))
            return m_view.palette.path;
        return anyMark.has(Mark::Waiting) && m_view.showsFrontier
                   ? mix(mean, m_view.palette.frontier, 0.8F)
                   : mean;
    }

    const MazeView& m_view;
    ColorKeys m_colorKeys;
    int m_block;
    std::array<std::uint64_t, colorKeyCount> m_packed{};
};

} // namespace

Color terrainColor(const Palette& palette, int cost, int highestCost) {
    return colorOfShade(palette, shadeOf(cost, highestCost));
}

Color heatColor(int level) {
    // It grows darker all along, so it reads without its hues too, and has no green or blue, which
    // mean path and frontier. Every other level is a little deeper, which draws the contours.
    constexpr std::array stops = {rgb(0xFFF2B0), rgb(0xFBB04B), rgb(0xE8606A), rgb(0xA546B8)};
    const float place =
        static_cast<float>(level - 1) * (stops.size() - 1) / SquareValues::heatLevels;
    const auto stop = static_cast<std::size_t>(place);
    return mix(mix(stops[stop], stops[stop + 1], place - static_cast<float>(stop)), rgb(0x50203A),
               level % 2 == 0 ? 0.1F : 0);
}

Color scannedColor(const Palette& palette, Color floor) {
    return mix(floor, palette.frontier, 0.11F);
}

Color overviewColor(const Palette& palette, const FrontierShape& shape, Mark mark, Color floor) {
    if (mark.has(Mark::Path))
        return palette.path;
    if (mark.has(Mark::Waiting))
        return mark.has(Mark::FromGoal) ? palette.other : palette.frontier;
    if (mark.has(Mark::CutOff))
        return palette.other;
    if (!mark.has(Mark::Explored))
        return mark.has(Mark::Scanned) ? scannedColor(palette, floor) : floor;
    if (mark.has(Mark::FromGoal))
        return mix(floor, palette.other, 0.45F);
    if (!shape.holdsCalls())
        return mix(mix(floor, palette.explored, 0.85F), palette.litEdge, 0.25F);
    return mark.has(Mark::DeadEnd) ? mix(floor, palette.deadEnd, 0.7F) : palette.pen;
}

std::shared_ptr<const GridImage> GridPainter::paint(const MazeView& view,
                                                    const std::shared_ptr<const void>& subject) {
    auto image = std::make_shared<GridImage>();
    while (image->block < tileSide &&
           static_cast<float>(image->block) * view.viewport.side() < view.viewport.pixel())
        image->block *= 2;
    const int block = image->block;
    const SquareRange range = view.viewport.visible();
    image->left = range.left / block;
    image->top = range.top / block;
    image->width = (range.right + block - 1) / block - image->left;
    image->height = (range.bottom + block - 1) / block - image->top;
    image->texels.resize(static_cast<std::size_t>(image->width) * image->height);
    if (image->texels.empty())
        return image;

    const Setting setting{&view.palette, block, view.showsFrontier,
                          view.showsHeat() ? view.value : std::nullopt};
    forgetStaleTiles(view, subject, setting);
    if (block == 1)
        paintEachSquare(view, *image);
    else
        paintAveraged(view, *image);
    return image;
}

void GridPainter::forgetStaleTiles(const MazeView& view, const std::shared_ptr<const void>& subject,
                                   const Setting& setting) {
    std::shared_ptr<const void> maze = subject;
    std::shared_ptr<const void> trace;
    if (view.moment) {
        maze = view.moment->replay.recording().sharedMaze();
        trace = view.moment->replay.recording().sharedTrace();
    }
    if (!subject || m_maze.lock() != maze || m_setting != setting)
        m_tiles.clear();
    // Where a search has not been, its maze looks the same as under any other.
    if (m_trace.lock() != trace)
        for (Tile& tile : m_tiles)
            if (tile.version != TiledGrid<Mark>::untouched)
                tile.texels.clear();
    m_maze = maze;
    m_trace = trace;
    m_setting = setting;
}

void GridPainter::paintAveraged(const MazeView& view, GridImage& image) {
    const TileAverager averager(view, image.block);
    const int across = tileSide / image.block;
    const std::size_t tilesAcross = tilesFor(view.maze.cols());
    m_tiles.resize(tilesAcross * tilesFor(view.maze.rows()));
    for (int tileRow = image.top / across; tileRow * across < image.top + image.height; ++tileRow) {
        for (int tileCol = image.left / across; tileCol * across < image.left + image.width;
             ++tileCol) {
            Tile& tile = m_tiles[tileRow * tilesAcross + tileCol];
            const std::uint32_t version =
                view.moment ? view.moment->replay.board().marks.versionOf(tileRow, tileCol)
                            : TiledGrid<Mark>::untouched;
            if (tile.texels.empty() || tile.version != version)
                averager.average(tileRow * tileSide, tileCol * tileSide, tile.texels);
            tile.version = version;

            const int left = std::max(image.left, tileCol * across);
            const int width = std::min(image.left + image.width, (tileCol + 1) * across) - left;
            for (int y = std::max(image.top, tileRow * across);
                 y < std::min(image.top + image.height, (tileRow + 1) * across); ++y)
                std::copy_n(&tile.texels[y % across * across + left % across], width,
                            &image.texels[(y - image.top) * image.width + left - image.left]);
        }
    }
}

} // namespace turtlemaze
