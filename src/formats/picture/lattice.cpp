#include "formats/picture/lattice.hpp"

#include "maze/region.hpp"

#include <cmath>
#include <numeric>

namespace turtlemaze {

namespace {

/// For each position along an axis, how many pixels there differ from the one before.
using EdgeCounts = std::vector<std::size_t>;

struct Survey {
    EdgeCounts acrossRows;
    EdgeCounts acrossCols;
    std::array<std::vector<std::size_t>, 2> runs; ///< of wall and of floor, counted by length
};

Survey surveyOf(const Grid<Terrain>& pixels) {
    Survey survey{EdgeCounts(pixels.rows()), EdgeCounts(pixels.cols())};
    survey.runs.fill(std::vector<std::size_t>(std::max(pixels.rows(), pixels.cols()) + 1));
    std::vector<int> runTops(pixels.cols());
    // A run that begins at the picture's edge may have been cropped, so it counts only for want of
    // others.
    std::array<std::vector<std::size_t>, 2> fromEdge = survey.runs;
    for (int y = 0; y < pixels.rows(); ++y) {
        int runLeft = 0;
        for (int x = 0; x < pixels.cols(); ++x) {
            const Terrain here = pixels[{x, y}];
            const auto endRun = [&](int& begin, int end) {
                ++(begin == 0 ? fromEdge : survey.runs)[here == Terrain::Wall ? 1 : 0][end - begin];
                begin = end;
            };
            if (x > 0 && here != pixels[{x - 1, y}]) {
                ++survey.acrossCols[x];
                endRun(runLeft, x);
            }
            if (y > 0 && here != pixels[{x, y - 1}]) {
                ++survey.acrossRows[y];
                endRun(runTops[x], y);
            }
        }
    }
    for (const int kind : {0, 1})
        if (std::ranges::max(survey.runs[kind]) == 0)
            survey.runs[kind] = fromEdge[kind];
    return survey;
}

/// The mean of the shortest lengths that are too common to be noise.
double shortestCommon(const std::vector<std::size_t>& counts) {
    const std::size_t most = std::ranges::max(counts);
    const auto first = static_cast<std::size_t>(
        std::ranges::find_if(counts, [&](std::size_t count) { return count * 6 > most; }) -
        counts.begin());
    double total = 0;
    double weight = 0;
    for (std::size_t length = first; length < std::min(counts.size(), first + first / 4 + 2);
         ++length) {
        total += static_cast<double>(length * counts[length]);
        weight += static_cast<double>(counts[length]);
    }
    return weight == 0 ? 0 : total / weight;
}

/// The spacing near `pitch` that puts nearly all of the picture's edges on its own.
std::optional<Spacing> fitSpacing(const EdgeCounts& edges, double pitch, double wall) {
    const double length = static_cast<double>(edges.size()) - wall;
    const double tolerance = pitch < 6 ? 0.8 : std::max(1.2, pitch * 0.07);
    const double all = std::accumulate(edges.begin(), edges.end(), 0.0);
    std::optional<Spacing> best;
    double leastError = 0.5 * tolerance * all;
    const int likeliest = static_cast<int>(std::lround(length / pitch));
    const int doubt = std::min(200, 1 + likeliest / 8);
    for (int count = std::max(2, likeliest - doubt);
         count <= likeliest + doubt && length / count >= 2; ++count) {
        const Spacing spacing{count, length / count, wall};
        const auto offBy = [&](double at) { return std::abs(std::remainder(at, spacing.pitch)); };
        double error = 0;
        double missed = 0;
        for (std::size_t at = 0; at < edges.size(); ++at) {
            const auto position = static_cast<double>(at);
            const double distance =
                edges[at] == 0 ? 0 : std::min(offBy(position), offBy(position - wall));
            error += distance * static_cast<double>(edges[at]);
            missed += distance > tolerance ? static_cast<double>(edges[at]) : 0;
        }
        if (error < leastError && missed <= 0.08 * all) {
            leastError = error;
            best = spacing;
        }
    }
    return best;
}

/// The same for squares whose outermost are cut short, or drawn wider: it fits those in between.
std::optional<Spacing> fitCropped(const EdgeCounts& edges, double pitch) {
    const auto isEdge = [most = std::ranges::max(edges)](std::size_t count) {
        return count * 10 > most;
    };
    const auto first = std::ranges::find_if(edges, isEdge);
    const auto last = std::find_if(edges.rbegin(), edges.rend(), isEdge).base() - 1;
    std::optional<Spacing> spacing =
        first < last ? fitSpacing({first, last}, pitch, 0) : std::nullopt;
    if (!spacing)
        return std::nullopt;
    const auto squaresIn = [&](std::ptrdiff_t pixels) {
        return std::max(
            1, static_cast<int>(std::lround(static_cast<double>(pixels) / spacing->pitch)));
    };
    const int before = squaresIn(first - edges.begin());
    spacing->count += before + squaresIn(edges.end() - last);
    spacing->offset = static_cast<double>(first - edges.begin()) - before * spacing->pitch;
    return spacing;
}

/// The pixels to look at for a square, and how many of them a wall would fill. That is its middle
/// half, but a thin line may be a pixel off, so there it is a pixel more on both sides.
struct Probe {
    int from;
    int to;
    double filled;
};

Probe probeOf(const Spacing& spacing, int square, int pixels) {
    const double from = std::max(0.0, spacing.edge(square));
    const double size = std::min<double>(pixels, spacing.edge(square + 1)) - from;
    const bool isThinLine = spacing.wall > 0 && square % 2 == 0 && size < 4 && spacing.pitch >= 5;
    const double inset = isThinLine ? -1 : size / 4;
    const int first = std::clamp(static_cast<int>(std::lround(from + inset)), 0, pixels - 1);
    const int end =
        std::clamp(static_cast<int>(std::lround(from + size - inset)), first + 1, pixels);
    return {first, end, isThinLine ? size * 0.8 : end - first};
}

Grid<Terrain> sampleSquares(const Grid<Terrain>& pixels, const Spacing& rows, const Spacing& cols) {
    Grid<Terrain> terrain(rows.squares(), cols.squares());
    for (int row = 0; row < terrain.rows(); ++row) {
        const Probe down = probeOf(rows, row, pixels.rows());
        for (int col = 0; col < terrain.cols(); ++col) {
            const Probe across = probeOf(cols, col, pixels.cols());
            int dark = 0;
            for (int y = down.from; y < down.to; ++y)
                for (int x = across.from; x < across.to; ++x)
                    dark += pixels[{x, y}] == Terrain::Wall ? 1 : 0;
            const bool isPostOrCell = rows.wall > 0 && row % 2 == col % 2;
            const bool isWall =
                isPostOrCell ? row % 2 == 0 : 2 * dark > down.filled * across.filled;
            terrain[Point::at(row, col)] = isWall ? Terrain::Wall : Terrain::Floor;
        }
    }
    return terrain;
}

/// Whether the thin lines, dark or light, part all cells from each other. No maze's walls do.
bool linesRunThrough(const Grid<Terrain>& terrain, bool areDark) {
    std::size_t breaks = 0;
    for (int row = 1; row < terrain.rows() - 1; ++row)
        for (int col = 1 + row % 2; col < terrain.cols() - 1; col += 2)
            breaks += (terrain[Point::at(row, col)] == Terrain::Wall) != areDark ? 1 : 0;
    return breaks * 100 < terrain.area();
}

} // namespace

std::optional<Lattice> findLattice(const Grid<Terrain>& pixels) {
    const Survey survey = surveyOf(pixels);
    const double wall = shortestCommon(survey.runs[0]);
    const double floor = shortestCommon(survey.runs[1]);
    const double thinner = std::min(wall, floor);
    const Point size(pixels.cols(), pixels.rows());
    std::vector<std::pair<double, double>> guesses; // a pitch and a wall
    if (thinner > 0 && std::max(wall, floor) >= 1.25 * thinner && wall + floor >= 3)
        guesses.emplace_back(wall + floor, wall);
    if (thinner >= 2)
        guesses.emplace_back(thinner, 0);
    // An outer wall by itself fits any spacing.
    const auto hasInnerEdge = [&](const EdgeCounts& edges) {
        return std::ranges::count(edges, 0) + 2 < std::ssize(edges);
    };
    if (!hasInnerEdge(survey.acrossRows) && !hasInnerEdge(survey.acrossCols) && wall < 2)
        return std::nullopt;
    for (const auto& [pitch, thickness] : guesses) {
        const auto fit = [side = pitch, line = thickness](const EdgeCounts& edges) {
            const std::optional<Spacing> whole = fitSpacing(edges, side, line);
            return whole || line > 0 || side < 3 ? whole : fitCropped(edges, side);
        };
        const std::optional<Spacing> rows = fit(survey.acrossRows);
        const std::optional<Spacing> cols = fit(survey.acrossCols);
        if (!rows || !cols)
            continue;
        Grid<Terrain> terrain = sampleSquares(pixels, *rows, *cols);
        if (thickness == 0 || thinner * 4 > pitch || !linesRunThrough(terrain, wall < floor))
            return Lattice{std::move(terrain), *rows, *cols, size};
        const auto tilesAlong = [](int length, double side) {
            const int count = std::max(1, static_cast<int>(std::lround(length / side)));
            return Spacing{count, static_cast<double>(length) / count};
        };
        const Spacing down = tilesAlong(pixels.rows(), rows->pitch);
        const Spacing across = tilesAlong(pixels.cols(), cols->pitch);
        return Lattice{sampleSquares(pixels, down, across), down, across, size, true};
    }
    return std::nullopt;
}

bool looksScaled(const Grid<Terrain>& pixels) {
    constexpr int widestByHand = 40; // a small open room has long runs of floor too
    const Survey survey = surveyOf(pixels);
    return shortestCommon(survey.runs[1]) >= 3 &&
           (shortestCommon(survey.runs[0]) >= 3 ||
            std::max(pixels.rows(), pixels.cols()) > widestByHand);
}

void addFaintLines(Lattice& lattice, const std::function<bool(Point)>& isShaded) {
    const Spacing& rows = lattice.rows;
    const Spacing& cols = lattice.cols;
    if (cols.wall == 0 || cols.wall > 2.5 || std::min(rows.pitch, cols.pitch) < 4)
        return;
    Grid<Terrain> terrain = lattice.terrain;
    for (int row = 1; row < terrain.rows() - 1; ++row) {
        for (int col = 1 + row % 2; col < terrain.cols() - 1; col += 2) {
            const Point across = row % 2 == 0 ? Point(0, 1) : Point(1, 0);
            // Steps to the side are in squares if they are to reach a cell, and else in pixels.
            const auto isShadedAt = [&](int squares, int pixels, int along) {
                const Point middle =
                    lattice.middleOf(row + squares * across.y(), col + squares * across.x());
                return isShaded({middle.x() + pixels * across.x() + along * across.y(),
                                 middle.y() + pixels * across.y() + along * across.x()});
            };
            const auto isLineAt = [&](int off) {
                return isShadedAt(0, off, -1) && isShadedAt(0, off, 0) && isShadedAt(0, off, 1);
            };
            if (std::ranges::any_of(std::array{-1, 0, 1}, isLineAt) && !isShadedAt(-1, 0, 0) &&
                !isShadedAt(1, 0, 0))
                terrain[Point::at(row, col)] = Terrain::Wall;
        }
    }
    if (terrain == lattice.terrain)
        return;
    // Lines that cut the maze up are those of squared paper.
    if (largestRegion(terrain).size * 2 > largestRegion(lattice.terrain).size)
        lattice.terrain = std::move(terrain);
}

double Spacing::edge(int square) const {
    const int repeats = wall > 0 ? square / 2 : square;
    return offset + repeats * pitch + (square % 2 == 1 ? wall : 0);
}

int Spacing::middle(int square, int pixels) const {
    return static_cast<int>(
        (std::max(0.0, edge(square)) + std::min<double>(pixels, edge(square + 1))) / 2);
}

} // namespace turtlemaze
