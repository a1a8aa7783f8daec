// From a file's bytes to its maze: each format that could be meant enters a contest.
#include "formats/formats.hpp"
#include "formats/picture/picture.hpp"
#include "formats/picture/pixels.hpp"
#include "formats/readers/readers.hpp"
#include "maze/edits.hpp"
#include "maze/region.hpp"
#include "trace/text_form.hpp"

namespace turtlemaze {

namespace {

struct FormatRow {
    Format format;
    std::string_view name;
    void (*read)(const TextLayout&, Contest&); ///< null if it is no layout of text
};

/// They enter the contest in this order, the particular before the general, until it is settled.
constexpr FormatRow formats[] = {
    {Format::Trace, "trace", nullptr},
    {Format::Picture, "picture", nullptr},
    {Format::MovingAi, "movingai", readMovingAi},
    {Format::Pyamaze, "pyamaze", readPyamaze},
    {Format::Hex, "hex", readHex},
    {Format::Num, "num", readNum},
    {Format::Literal, "literal", readLiteral},
    {Format::Micromouse, "micromouse", readThinWalls},
    {Format::Thin, "thin", readThinWalls},
    {Format::Csv, "csv", readTable},
    {Format::Costs, "costs", nullptr},
    {Format::Cecs, "cecs", readCecs},
    {Format::Pacman, "pacman", readPacman},
    {Format::Cs50, "cs50", readCs50},
    {Format::Turtle, "turtle", readTurtle},
    {Format::Grid, "grid", readGrid},
};

/// Pairs of numbers would otherwise pass for a matrix two wide, whose values are nearly all 0 or 1.
bool listsSquares(const Text& text) {
    const Lines sample = text.lines().first(std::min<std::size_t>(text.lines().size(), 200));
    std::size_t pairs = 0;
    std::size_t aboveOne = 0;
    for (const TextLine& line : sample) {
        const std::vector<std::int64_t> numbers = numbersOn(line.symbols.substr(0, 40));
        if (numbers.empty() && !line.symbols.empty() && !isWordy(line, text.alphabet()))
            return false; // a row of a maze
        if (numbers.size() == 2 && numbers[1] <= maxSide) {
            ++pairs;
            aboveOne += std::max(numbers[0], numbers[1]) > 1 ? 1 : 0;
        }
    }
    return aboveOne > 3 && pairs * 4 > sample.size() * 3;
}

/// A table of costs may be laid out as any table of numbers is.
bool isAllowed(Format format, std::optional<Format> forced) {
    const bool holdsNumbers =
        format == Format::Literal || format == Format::Csv || format == Format::Grid;
    return !forced || forced == format || (forced == Format::Costs && holdsNumbers);
}

void refuseUnusedSymbols(const Reading& reading, const ReadOptions& options) {
    const auto require = [&](const std::string& name, std::string_view what) {
        if (std::ranges::none_of(reading.symbols, [&](const SymbolUse& symbol) {
                return symbol.name == name || (name.size() > 1 && symbol.name == lowercase(name));
            }))
            throw Error("It has no {} to give a {} to. It has: {}.", quotedSymbol(name), what,
                        reading.symbols.empty() ? reading.legend : describe(reading.symbols));
    };
    for (const auto& [name, role] : options.roles)
        require(name, "role");
    // One list of costs serves a whole set of maps, so it is enough that one of them is used.
    if (!options.costs.empty() &&
        std::ranges::none_of(reading.symbols, [&](const SymbolUse& symbol) {
            return options.costs.contains(symbol.name);
        }))
        require(options.costs.begin()->first, "cost");
}

/// The maze of a doubtful reading, which must be fit to show even where its ends make no sense.
Maze settleForShow(Reading& reading, const ReadOptions& options, Letters letters) {
    try {
        Reading copy = reading;
        Maze maze = settleEnds(copy, options, letters);
        reading.notes = std::move(copy.notes);
        return maze;
    } catch (const Error&) {
        const Region region = largestRegion(reading.terrain);
        const Point start = region.size > 0 ? region.farthest : Point(0, 0);
        reading.terrain[start] = Terrain::Floor;
        return {std::move(reading.terrain), start, {}, reading.style, std::move(reading.costs)};
    }
}

MazeFile finishReading(Contest& contest) {
    const ReadOptions& options = contest.options;
    Contest::Outcome outcome = contest.finish();
    Reading& reading = outcome.winner.reading;
    const Format laidOut = outcome.winner.format;
    const Format format =
        options.format == Format::Costs ||
                (!options.format && laidOut == Format::Csv && reading.numbersAreCosts)
            ? Format::Costs
            : laidOut;
    const std::vector<SymbolUse>& symbols = reading.symbols;
    if (!contest.doubtAboutPick())
        refuseUnusedSymbols(reading, options);
    if (options.wall && !reading.legend.empty())
        reading.notes.push_back(
            Diagnostic(fmt::format("The {} format has no character for walls.", nameOf(format)),
                       Remedy::LeaveOutWall)
                .asWarning());
    if (contest.mazesInFile() > 1)
        reading.notes.push_back(fmt::format("It is maze {} of the {} in the file.",
                                            std::max<std::size_t>(1, options.pick),
                                            contest.mazesInFile()));
    const auto floor = std::ranges::find(symbols, Role::Floor, &SymbolUse::role);
    const auto settle = outcome.doubt ? settleForShow : settleEnds;
    return {.maze =
                std::make_shared<const Maze>(settle(reading, options, lettersForFormat(format))),
            .format = format,
            .legend = reading.legend + (reading.legend.empty() || symbols.empty() ? "" : "; ") +
                      describe(symbols),
            .notes = reading.notes,
            .symbols = symbols,
            .floor = floor == symbols.end() || format == Format::Picture ? " " : floor->name,
            .mazesInFile = contest.mazesInFile(),
            .doubt = std::move(outcome.doubt),
            .hasMarks = reading.hasMarks,
            .hasOtherText = reading.hasOtherText || contest.mazesInFile() > 1};
}

/// What is said beside one of several mazes holds for the others too, unless they say otherwise.
void keepOwnEntries(FileLegend& legend, Lines own) {
    const auto isOwn = [&](const LegendEntry& entry) {
        return entry.line >= own.front().number && entry.line <= own.back().number;
    };
    const FileLegend all = legend;
    std::erase_if(legend, [&](const LegendEntry& entry) {
        return !isOwn(entry) && std::ranges::any_of(all, [&](const LegendEntry& other) {
            return other.name == entry.name && (isOwn(other) || other.line < entry.line);
        });
    });
}

/// The lines of `text` that the readers are to look at: those of the maze that is meant.
TextLayout layoutOf(const Text& text, Contest& contest) {
    FileLegend legend = findLegend(text.lines(), text.alphabet());
    std::string terrain;
    const auto add = [&](const std::string& name) {
        if (decodeUtf8(name).size() == 1)
            terrain += static_cast<char>(Alphabet(text.alphabet()).symbolFor(name));
    };
    for (const LegendEntry& entry : legend)
        add(entry.name);
    for (const auto& [name, cost] : contest.options.costs)
        add(name);

    std::vector<TextLine> lines(text.lines().begin(), text.lines().end());
    isolateTripleQuotes(lines);
    markRowsOfLetters(lines, terrain);
    // A legend with no words in it would pass for rows, so it is given one.
    for (TextLine& line : lines) {
        if (std::ranges::count(legend, line.number, &LegendEntry::line) == 0)
            continue;
        line.isRow = false;
        if (!isWordy(line, text.alphabet()))
            line.symbols = line.symbols.starts_with(';') ? "; legend" : "legend";
    }
    std::vector<MazeLines> mazes = findMazes(lines, text.alphabet(), text.progress());
    if (!mazes.empty()) {
        std::vector<std::string> places;
        std::ranges::transform(mazes, std::back_inserter(places), &MazeLines::place);
        lines = std::move(mazes[contest.pickAmong(std::move(places))].lines);
        keepOwnEntries(legend, lines);
    }
    return {text, withoutBlankEdges(lines), std::move(legend)};
}

void enterReadings(const Text& text, std::optional<Format> forced, Contest& contest) {
    const bool mayBeTurtle = forced.value_or(Format::Turtle) == Format::Turtle &&
                             contest.options.wall.value_or("+") == "+";
    if (const std::optional<TextLayout> saved = mayBeTurtle ? layoutIfSaved(text) : std::nullopt) {
        contest.format = Format::Turtle;
        contest.isForced = true;
        return readTurtle(*saved, contest);
    }
    if (!forced && !contest.options.wall && listsSquares(text))
        throw Error(Diagnostic("It is a list of squares, such as a search prints, and not a maze.",
                               Remedy::CheckAsOutput));
    const TextLayout layout = layoutOf(text, contest);
    for (const FormatRow& row : formats) {
        text.progress().throwIfCancelled();
        contest.format = row.format;
        contest.isForced = forced == row.format;
        if (row.read != nullptr && isAllowed(row.format, forced) && !contest.isSettled())
            row.read(layout, contest);
    }
    if (!contest.hasEntries() && forced != contest.options.format)
        throw Error("Its @maze lines hold no maze, so the trace is damaged. Export it again.");
    if (!contest.hasEntries() && forced)
        throw Error(Diagnostic(fmt::format("It is not in the {} format.", nameOf(*forced)),
                               Remedy::LeaveOutFormat));
}

/// A saved trace holds its maze in the turtle format.
MazeFile readMazeOfTrace(const std::string& bytes, Contest& contest, const Progress& progress) {
    std::string rows = mazeInTrace(bytes);
    if (rows.empty())
        throw Error(Diagnostic("It has no saved maze: at most it lists a search's events.",
                               Remedy::CheckAsOutput));
    const Text text(std::move(rows), progress);
    enterReadings(text, Format::Turtle, contest);
    MazeFile file = finishReading(contest);
    file.format = Format::Trace;
    // The others tell only of the blanks that stand for "@maze".
    std::erase_if(file.notes, [](const Diagnostic& note) { return !note.isWarning; });
    return file;
}

} // namespace

std::string_view nameOf(Format format) {
    return std::ranges::find(formats, format, &FormatRow::format)->name;
}

Format formatNamed(std::string_view name) {
    return std::ranges::find(formats, name, &FormatRow::name)->format;
}

std::vector<std::string> formatNames() {
    const std::vector<std::string> names = namesOf(formats);
    return {names.rbegin(), names.rend()};
}

MazeFile readMazeOrDoubt(std::string bytes, const ReadOptions& options, const Progress& progress) {
    Contest contest(options);
    if (options.format == Format::Picture || (!options.format && isPicture(bytes))) {
        contest.format = Format::Picture;
        readPicture(bytes, contest, progress);
        return finishReading(contest);
    }
    bytes = asPlainUtf8(std::move(bytes));
    if (options.format ? options.format == Format::Trace : holdsEvents(bytes.substr(0, 4096)))
        return readMazeOfTrace(bytes, contest, progress);

    std::string comments = turtleCommentsIn(bytes);
    MazeFile file;
    try {
        enterReadings(Text(std::move(bytes), progress), options.format, contest);
        file = finishReading(contest);
    } catch (const Error&) {
        // A fault in the first maze is no reason to keep the user from the others.
        if (!(file.doubt = contest.doubtAboutPick()))
            throw;
        file.maze = std::make_shared<const Maze>(blankMaze(5, 7));
        file.mazesInFile = contest.mazesInFile();
    }
    if (file.format == Format::Turtle)
        file.comments = std::move(comments);
    return file;
}

MazeFile readMaze(std::string bytes, const ReadOptions& options, const Progress& progress) {
    MazeFile file = readMazeOrDoubt(std::move(bytes), options, progress);
    if (file.doubt)
        throw DoubtfulFile(*file.doubt);
    return file;
}

} // namespace turtlemaze
