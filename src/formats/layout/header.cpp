#include "formats/layout/header.hpp"

namespace turtlemaze {

namespace {

/// One of the ways in which files write a square.
struct Spelling {
    bool columnFirst;
    int origin;
    std::string_view name;
};

constexpr std::array<Spelling, 4> spellings = {{{false, 0, "row and column, from 0"},
                                                {true, 0, "x and y, from 0"},
                                                {false, 1, "row and column, from 1"},
                                                {true, 1, "x and y, from 1"}}};

std::optional<Point> openSquareAt(const Reading& reading, Header::Pair pair,
                                  const Spelling& spelling) {
    if (std::min(pair[0], pair[1]) < spelling.origin || std::max(pair[0], pair[1]) > maxSide)
        return std::nullopt;
    const auto indexOf = [&](std::int64_t number) {
        const int index = static_cast<int>(number) - spelling.origin;
        return reading.style.thinWalls && !reading.keepsRemarks ? std::min(maxSide, 2 * index + 1)
                                                                : index;
    };
    const Point square = Point::at(indexOf(pair[spelling.columnFirst ? 1 : 0]),
                                   indexOf(pair[spelling.columnFirst ? 0 : 1]));
    return reading.terrain.contains(square) && reading.terrain[square] != Terrain::Wall
               ? std::optional(square)
               : std::nullopt;
}

/// Reads `pairs` by the first spelling that puts them all on open squares.
std::vector<Point> locate(Reading& reading, const std::vector<Header::Pair>& pairs,
                          bool firstIsStart) {
    std::vector<std::pair<const Spelling*, std::vector<Point>>> fits;
    for (const Spelling& spelling : spellings) {
        std::vector<Point> squares;
        for (const Header::Pair& pair : pairs)
            if (const std::optional<Point> square = openSquareAt(reading, pair, spelling))
                squares.push_back(*square);
        if (squares.size() == pairs.size())
            fits.emplace_back(&spelling, std::move(squares));
    }
    if (!fits.empty()) {
        const bool fitsTurned = fits.size() > 1 && fits[1].first->origin == fits[0].first->origin &&
                                fits[1].second != fits[0].second;
        const std::string_view what = !firstIsStart      ? "goal"
                                      : pairs.size() > 1 ? "start and goal"
                                                         : "start";
        reading.notes.push_back(
            Diagnostic(fmt::format("What is given beside the grid for the {} was read as {}.", what,
                                   fits[0].first->name),
                       fitsTurned ? Remedy::ChooseOtherEnds : Remedy::None)
                .asWarning(fitsTurned));
        return fits[0].second;
    }
    const auto bad = std::ranges::find_if_not(pairs, [&](Header::Pair pair) {
        return openSquareAt(reading, pair, spellings[0]).has_value();
    });
    throw Error(Diagnostic(
        fmt::format("The {} given beside the grid, ({}, {}), is on a wall or outside the maze.",
                    firstIsStart && bad == pairs.begin() ? "start" : "goal", (*bad)[0], (*bad)[1]),
        Remedy::CorrectGivenEnds));
}

} // namespace

Diagnostic noteOnWrongSize(int line, std::string_view claim, const Reading& reading) {
    return Diagnostic(
               fmt::format(
                   "The header on line {} says {}, but the grid is {} by {}; the grid was used.",
                   line, claim, reading.terrain.rows(), reading.terrain.cols()))
        .asWarning();
}

void Header::addNumbers(std::string_view text, int line) {
    if (m_numbers.empty())
        m_firstLine = line;
    for (const std::int64_t number : numbersOn(text))
        m_numbers.push_back(number);
}

bool Header::addWords(std::string_view text) {
    if (text.find("==") != nowhere) // a program's test gives no square
        return false;
    // Each name waits for the next two numbers, so "start, end = (1, 1), (2, 3)" reads rightly too.
    std::vector<bool> namesAreStart;
    std::vector<std::int64_t> numbers;
    bool isXFirst = false;
    bool gaveAny = false;
    for (const std::string& token : tokensOn(text)) {
        const std::optional<std::int64_t> number = parseInteger(token);
        const std::string_view name = std::string_view(token).substr(
            0, token.ends_with("row") ? token.size() - 3 : token.size());
        const bool isStart = isOneOf(name, {"start", "begin", "entry", "entrance", "source"});
        if (number && !namesAreStart.empty()) {
            numbers.push_back(*number);
        } else if (isStart ||
                   isOneOf(name, {"goal", "end", "finish", "exit", "target", "destination"})) {
            if (!numbers.empty())
                namesAreStart.clear();
            namesAreStart.push_back(isStart);
            numbers.clear();
        } else if (!number && !token.ends_with("col") &&
                   !isOneOf(token, {"at", "is", "row", "column", "position", "pos", "point", "cell",
                                    "new", "int", "x", "y"})) {
            namesAreStart.clear();
            numbers.clear();
        }
        isXFirst = isXFirst || (isOneOf(token, {"x", "col", "column"}) && numbers.empty() &&
                                !namesAreStart.empty());
        if (numbers.size() == 2) {
            const Pair pair = {numbers[isXFirst ? 1 : 0], numbers[isXFirst ? 0 : 1]};
            if (namesAreStart.front())
                m_start = pair;
            else
                m_goals.push_back(pair);
            namesAreStart.erase(namesAreStart.begin());
            numbers.clear();
            gaveAny = true;
        }
    }
    return gaveAny;
}

std::string Header::declaredSize() const {
    return std::to_string(m_numbers[0]) +
           (m_numbers.size() % 2 == 0 ? fmt::format(" by {}", m_numbers[1]) : "");
}

bool Header::givesSize(std::int64_t rows, std::int64_t cols) const {
    if (m_numbers.size() % 2 == 1)
        return m_numbers[0] == rows;
    return !m_numbers.empty() && std::minmax(m_numbers[0], m_numbers[1]) == std::minmax(rows, cols);
}

void Header::applyTo(Reading& reading, const ReadOptions& options) const {
    const int rows = reading.terrain.rows();
    const int cols = reading.terrain.cols();
    const bool sizeAgrees =
        givesSize(rows, cols) || (reading.style.thinWalls && givesSize(rows / 2, cols / 2));
    // Two pairs that are not the size are a start and a goal.
    const bool hasSize = !m_numbers.empty() && (sizeAgrees || m_numbers.size() != 4);
    const std::size_t sizeNumbers = !hasSize ? 0 : 2 - m_numbers.size() % 2;
    if (hasSize)
        reading.sizeIsRight = sizeAgrees;
    if (hasSize && !sizeAgrees) {
        const std::string claim = declaredSize();
        if (std::max(m_numbers[0], m_numbers[sizeNumbers - 1]) > maxSide)
            throw Error("line {}: The header says {}, which is too large: the limit is {} squares "
                        "a side, and the grid is {} by {}. Correct the header.",
                        m_firstLine, claim, grouped(maxSide), rows, cols);
        reading.notes.push_back(noteOnWrongSize(m_firstLine, claim, reading));
    }

    std::optional<Pair> start = m_start;
    std::vector<Pair> pairs = m_goals;
    for (std::size_t i = sizeNumbers; i + 1 < m_numbers.size(); i += 2)
        (start ? pairs.emplace_back() : start.emplace()) = Pair{m_numbers[i], m_numbers[i + 1]};
    // A lone letter on the declared start, such as E for entrance, marks that and is no goal.
    const auto isOnGoal = [&](const Spelling& spelling) {
        return openSquareAt(reading, *start, spelling) == reading.goals.front();
    };
    if (start && reading.starts.empty() && reading.goals.size() == 1 &&
        std::ranges::any_of(std::span(spellings).first(2), isOnGoal)) {
        reading.starts = {{std::exchange(reading.goals, {}).front()}};
        for (SymbolUse& symbol : reading.symbols)
            symbol.role = symbol.role == Role::Goal ? Role::Start : symbol.role;
    }
    const bool needsStart = start && reading.starts.empty() && !options.start;
    if (!reading.goals.empty() || !options.goals.empty())
        pairs.clear();
    if (needsStart)
        pairs.insert(pairs.begin(), *start);
    if (pairs.empty())
        return;
    const std::vector<Point> squares = locate(reading, pairs, needsStart);
    if (needsStart)
        reading.starts.push_back({squares.front()});
    reading.goals.insert(reading.goals.end(), squares.begin() + (needsStart ? 1 : 0),
                         squares.end());
}

} // namespace turtlemaze
