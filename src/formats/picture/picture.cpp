// A PNG, BMP or JPEG picture: dark is wall, and light or transparent is floor.
#include "formats/picture/picture.hpp"

#include "formats/picture/contrast.hpp"
#include "formats/picture/lattice.hpp"
#include "formats/png_chunk.hpp"
#include "formats/roles/roles.hpp"
#include "formats/roles/symbols.hpp"

namespace turtlemaze {

namespace {

// Places among colourNames.
enum : std::uint8_t { Black = 0, Red = 1, Green = 2, Cyan = 6, White = 7, Pale = 8 };

/// Reads a picture with one colour as its wall.
class PictureReader {
public:
    /// With `isOurs`, a pixel is known to be a square.
    PictureReader(const Grid<Tone>& tones, const Contrast& contrast, bool isOurs,
                  const std::string& wall, const ReadOptions& options, const Progress& progress)
        : m_tones(tones), m_contrast(contrast), m_options(options), m_progress(progress),
          m_colourIsWall(contrast.wallsAreColoured && wall == "black") {
        for (const std::string name : colourNames) {
            const bool isUsualWall = name == wall || (m_colourIsWall && name != "white");
            m_colours.push_back(m_alphabet.symbolFor(name));
            m_legend.assign(m_colours.back(), options.roles.contains(name) ? options.roles.at(name)
                                              : isUsualWall && !options.costs.contains(name)
                                                  ? Role::Wall
                                                  : Role::Floor);
        }
        findSquares(isOurs);
    }

    /// Whether its walls are drawn much thicker than its corridors, as nobody draws them.
    bool hasThinFloor() const { return m_wallShare > 0.7; }

    Reading read() {
        const std::vector<MadeRow> rows = coloursOfSquares();
        const CellTable table(linesOf(rows), m_alphabet);
        const std::optional<Diagnostic> guess = findEnds(table);
        findStrays(table);
        Reading reading =
            applyLegend(table, m_legend, {.roles = m_options.roles, .costs = m_options.costs});
        reading.style.thinWalls = isThin();
        reading.misgiving = m_misgiving;
        reading.notes.emplace_back(account());
        if (guess)
            reading.notes.push_back(*guess);
        return reading;
    }

private:
    bool isWall(Symbol colour) const { return m_legend[colour] == Role::Wall; }
    bool isInverted() const { return isWall(m_colours[White]) && !isWall(m_colours[Black]); }
    bool isThin() const {
        return m_lattice.cols.wall > 0 && 2 * m_lattice.cols.wall < m_lattice.cols.pitch;
    }

    Symbol colourOf(Tone tone) const {
        const int grey = tone.brightness < m_contrast.threshold ? Black : White;
        return m_colours[tone.hue != 0 ? tone.hue : grey];
    }
    Tone toneAt(Point pixel) const {
        return m_tones[{m_corner.x() + pixel.x(), m_corner.y() + pixel.y()}];
    }

    void findSquares(bool isOurs) {
        Grid<Terrain> pixels = m_tones.map(
            [&](Tone tone) { return isWall(colourOf(tone)) ? Terrain::Wall : Terrain::Floor; });
        m_corner = isOurs ? Point(0, 0) : cutMargin(pixels);
        for (int y = 0; y < pixels.rows(); ++y)
            m_wallShare += static_cast<double>(std::ranges::count(pixels.row(y), Terrain::Wall)) /
                           static_cast<double>(pixels.area());
        m_hasMargin = pixels.area() < m_tones.area();
        if (std::optional<Lattice> scaled = isOurs ? std::nullopt : findLattice(pixels)) {
            m_lattice = std::move(*scaled);
            if (isWall(m_colours[Black]))
                addFaintLines(m_lattice, [&](Point pixel) {
                    return toneAt(pixel).brightness < m_contrast.faintest;
                });
        } else if (m_contrast.midtoneShare > 0.2) {
            throw Error(
                "The picture shows no grid of walls and floor. Use one with dark walls on a "
                "light ground, in even rows and columns.");
        } else {
            m_lattice.size = {pixels.cols(), pixels.rows()};
            m_lattice.terrain = std::move(pixels);
        }
        if (const Grid<Terrain>& terrain = m_lattice.terrain;
            !isOurs && m_lattice.cols.wall == 0 && !m_lattice.hasGridLines && looksScaled(terrain))
            m_misgiving = fmt::format(
                "No even rows and columns fit its corridors. It can only be read as {} by {} "
                "squares, with corridors several squares wide.",
                terrain.rows(), terrain.cols());
    }

    /// A square has the colour of its middle, unless the lattice knows better, as it does of a
    /// line.
    std::vector<MadeRow> coloursOfSquares() const {
        const Grid<Terrain>& terrain = m_lattice.terrain;
        std::vector<MadeRow> rows(terrain.rows());
        for (int row = 0; row < terrain.rows(); ++row) {
            m_progress.throwIfCancelled();
            for (int col = 0; col < terrain.cols(); ++col) {
                const Symbol middle = colourOf(toneAt(m_lattice.middleOf(row, col)));
                const bool isSolid = terrain[Point::at(row, col)] == Terrain::Wall;
                const bool isTrue =
                    isWall(middle) == isSolid && (isSolid || !isThin() || (row & col & 1) != 0);
                rows[row].cells += static_cast<char>(
                    isTrue ? middle : m_colours[isSolid != isInverted() ? Black : White]);
            }
        }
        return rows;
    }

    /// One green square and one red are the ends. CS50's program, with its grid lines, starts on
    /// red.
    std::optional<Diagnostic> findEnds(const CellTable& table) {
        const auto shadeOf = [&](int hue) {
            for (const int shade : {hue, hue + Pale})
                if (table.census()[m_colours[shade]] > 0)
                    return m_colours[shade];
            return m_colours[hue == Green ? Cyan : hue]; // sea green is named cyan
        };
        const Symbol start = shadeOf(m_lattice.hasGridLines ? Red : Green);
        const Symbol goal = shadeOf(m_lattice.hasGridLines ? Green : Red);
        if (table.census()[start] != 1 || table.census()[goal] != 1 || m_colourIsWall)
            return std::nullopt;
        m_legend.assign(start, Role::Start);
        m_legend.assign(goal, Role::Goal);
        if (m_options.start || !m_options.roles.empty())
            return std::nullopt;
        return Diagnostic(
                   fmt::format("The {} square was taken as the start, and the {} one as the goal.",
                               m_alphabet.spell(start), m_alphabet.spell(goal)),
                   Remedy::CorrectStart)
            .asWarning();
    }

    /// Where walls fill their squares, a colour may be terrain or another wall, unless it draws a
    /// path.
    void findStrays(const CellTable& table) {
        std::vector<Symbol> strays = table.census().symbols();
        std::erase_if(strays, [&](Symbol colour) {
            return m_legend[colour] != Role::Floor || colour == m_colours[White] ||
                   colour == m_colours[Black] || m_options.explains(m_alphabet.spell(colour));
        });
        const bool hasPlainFloor = table.census()[m_colours[isInverted() ? Black : White]] > 0;
        if (!hasPlainFloor && !strays.empty())
            strays.erase(strays.begin());
        const auto isPale = [&](Symbol colour) { return colour >= m_colours[Pale]; };
        if (m_lattice.hasGridLines && std::ranges::all_of(strays, isPale))
            return; // the path and the explored squares, as CS50's program draws them
        if (!isThin() && !strays.empty() && !drawAPath(table, m_legend, strays))
            for (const Symbol colour : strays)
                m_legend.assignStray(colour, Role::Floor);
    }

    std::string account() const {
        const double pitch = m_lattice.cols.pitch;
        return fmt::format("The picture was read at {} to a {}{}{}, with {} as the wall.",
                           pitch == 1 ? "a pixel" : counted(std::lround(pitch), "pixel"),
                           isThin() ? "cell" : "square", m_hasMargin ? ", without its margin" : "",
                           m_lattice.hasGridLines ? ", without its grid lines" : "",
                           isInverted()                                  ? "white"
                           : m_colourIsWall || !isWall(m_colours[Black]) ? "colour"
                                                                         : "black");
    }

    const Grid<Tone>& m_tones;
    const Contrast& m_contrast;
    const ReadOptions& m_options;
    const Progress& m_progress;
    bool m_colourIsWall;
    Alphabet m_alphabet;
    std::vector<Symbol> m_colours; ///< by their place among colourNames
    Legend m_legend;
    Point m_corner{};
    bool m_hasMargin = false;
    double m_wallShare = 0; ///< of the pixels
    Lattice m_lattice;
    std::string m_misgiving;
};

} // namespace

void readPicture(std::string_view bytes, Contest& contest, const Progress& progress) {
    constexpr double darkIsTheCustom = 2;
    const std::string named = lowercase(contest.options.wall.value_or("black"));
    if (named != "black" && named != "white")
        throw Error(
            Diagnostic("A picture's wall cannot be '" + named + "'.", Remedy::NameBlackOrWhite));
    const Grid<Tone> tones = decodePicture(bytes);
    const Contrast contrast = contrastOf(tones);
    const bool isOurs = bytes.substr(0, 64).find(pixelSquaresChunk) == pngHeaderLength;
    const auto readerWith = [&](const std::string& wall, const ReadOptions& options) {
        return PictureReader(tones, contrast, isOurs, wall, options, progress);
    };

    const ReadOptions uncorrected = contest.options.uncorrected();
    PictureReader usual = readerWith(named, uncorrected);
    const bool hasThinFloor = usual.hasThinFloor();
    Reading reading = usual.read();
    const bool isWalledIn = openBorderSquares(reading.terrain).size() <= 2; // but for its two ends
    const bool isEvident = isWalledIn && !hasThinFloor && reading.misgiving.empty();
    contest.enter(hasThinFloor ? 0 : darkIsTheCustom, [&](const ReadOptions& options) {
        return options.roles.empty() ? std::move(reading) : readerWith(named, options).read();
    });
    if (!isEvident && !isOurs && !contest.options.wall && !contrast.wallsAreColoured)
        contest.enter(
            0, [&](const ReadOptions& options) { return readerWith("white", options).read(); });
}

} // namespace turtlemaze
