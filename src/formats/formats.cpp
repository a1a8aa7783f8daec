#include "formats/formats.hpp"

#include "formats/picture/pixels.hpp"
#include "formats/readers/readers.hpp"
#include "trace/text_form.hpp"

namespace turtlemaze {

namespace {

struct FormatRow {
    Format format;
    std::string_view name;
    void (*read)(const TextLayout&, Contest&); ///< null if it is not a grid of text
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

MazeFile finishReading(Format format, Reading reading, const ReadOptions& options) {
    const std::vector<SymbolUse>& symbols = reading.symbols;
    for (const auto& [name, role] : options.roles)
        if (std::ranges::count(symbols, name, &SymbolUse::name) == 0)
            throw Error("It has no {} to give a role to. It has: {}.", quotedSymbol(name),
                        symbols.empty() ? reading.legend : describe(symbols));
    if (options.wall && !reading.legend.empty())
        reading.notes.emplace_back(
            fmt::format("The {} format has no character for walls.", nameOf(format)),
            Remedy::LeaveOutWall);
    const auto floor = std::ranges::find(symbols, Role::Floor, &SymbolUse::role);
    return {.maze = std::make_shared<const Maze>(
                settleEnds(reading, options, lettersForFormat(format))),
            .format = format,
            .legend = reading.legend + (reading.legend.empty() || symbols.empty() ? "" : "; ") +
                      describe(symbols),
            .notes = reading.notes,
            .symbols = symbols,
            .isDoubtful = std::ranges::any_of(
                reading.notes,
                [](const Diagnostic& note) { return note.remedy <= Remedy::CorrectGoal; }),
            .floor = floor == symbols.end() || format == Format::Picture ? " " : floor->name,
            .hasMarks = reading.hasMarks,
            .hasOtherText = reading.hasOtherText};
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

MazeFile readMaze(std::string bytes, const ReadOptions& options, const Progress& progress) {
    if (options.format == Format::Picture || (!options.format && isPicture(bytes)))
        return finishReading(Format::Picture, readPicture(bytes, options, progress), options);
    bytes = asPlainUtf8(std::move(bytes));
    const bool isTrace =
        options.format ? options.format == Format::Trace : holdsEvents(bytes.substr(0, 4096));
    // A saved trace holds its maze in the turtle format.
    if (isTrace && (bytes = mazeInTrace(bytes)).empty())
        throw Error(Diagnostic("It has no saved maze: at most it lists a search's events.",
                               Remedy::CheckAsOutput));
    const std::optional<Format> forced = isTrace ? Format::Turtle : options.format;

    std::string comments = turtleCommentsIn(bytes);
    const Text text(std::move(bytes), progress);
    if (!forced && !options.wall && listsSquares(text))
        throw Error(Diagnostic("It is a list of squares, such as a search prints, and not a maze.",
                               Remedy::CheckAsOutput));
    const TextLayout layout(text);
    Contest contest(options);
    for (const FormatRow& row : formats) {
        progress.throwIfCancelled();
        contest.format = row.format;
        contest.isForced = forced.has_value();
        if (row.read != nullptr && (!forced || forced == row.format) && !contest.isSettled())
            row.read(layout, contest);
    }
    if (!contest.hasEntries() && isTrace)
        throw Error("Its @maze lines hold no maze, so the trace is damaged. Export it again.");
    if (!contest.hasEntries() && forced)
        throw Error(Diagnostic(fmt::format("It is not in the {} format.", nameOf(*forced)),
                               Remedy::LeaveOutFormat));
    auto [format, reading] = contest.takeWinner();
    if (isTrace)
        reading.notes.clear(); // they tell only of the blanks that stand for "@maze"
    MazeFile file = finishReading(isTrace ? Format::Trace : format, std::move(reading), options);
    if (file.format == Format::Turtle)
        file.comments = std::move(comments);
    return file;
}

} // namespace turtlemaze
