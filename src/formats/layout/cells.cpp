#include "formats/layout/cells.hpp"

#include <charconv>
#include <cmath>

namespace turtlemaze {

/// A mark such as S is often drawn once, beside floor, in a cell whose walls are doubled.
static bool isRare(Symbol symbol, const Census& census) {
    return symbol != ' ' && census[symbol] <= 8 &&
           census[symbol] * 8 <= census[census.symbols().front()];
}

/// Cells that spaces separate cannot be blank, so every row must have as many as the others.
static bool isSpaceSeparated(Lines rows) {
    std::size_t fewest = nowhere;
    std::size_t most = 0;
    std::size_t withoutDigits = 0;
    for (const TextLine& line : rows) {
        const std::vector<std::string_view> cells = splitCells(trimmed(line.symbols), ' ');
        const auto isValue = [](std::string_view cell) {
            return cell.size() == 1 || cell.find_first_not_of("0123456789.-+eE") == nowhere ||
                   numberIn(cell);
        };
        if (cells.size() < 2 || !std::ranges::all_of(cells, isValue))
            return false;
        withoutDigits += line.symbols.find_first_of("0123456789") == nowhere ? 1 : 0;
        fewest = std::min(fewest, cells.size());
        most = std::max(most, cells.size());
    }
    // An index row has no cell above the index column.
    return withoutDigits < rows.size() && most - fewest <= (withoutDigits == 0 ? 1 : 0);
}

std::optional<char> separatorOf(Lines rows) {
    std::vector<TextLine> sample;
    for (std::size_t i = 0; i < rows.size() && sample.size() < 40; ++i)
        if (!rows[i].symbols.empty())
            sample.push_back(rows[i]);
    if (sample.empty())
        return std::nullopt;
    std::size_t indent = nowhere;
    for (const TextLine& line : sample)
        indent = std::min(indent, line.symbols.find_first_not_of(" \t"));
    // Semicolons before commas, which can be decimal commas between them.
    for (const char separator : {'\t', ';', ','}) {
        const auto has = [&](auto& line) {
            return line.symbols.find(separator, indent) != nowhere;
        };
        if (std::ranges::count_if(sample, has) * 3 > std::ssize(sample) * 2)
            return separator;
    }
    const auto barsOn = [](const TextLine& line) { return std::ranges::count(line.symbols, '|'); };
    if (const auto bars = barsOn(sample[0]);
        bars > 3 && std::ranges::count(sample, bars, barsOn) == std::ssize(sample))
        return '|';
    return isSpaceSeparated(sample) ? std::optional(' ') : std::nullopt;
}

std::vector<std::string_view> splitCells(std::string_view line, char separator) {
    std::vector<std::string_view> cells;
    for (std::size_t begin = 0; begin <= line.size();) {
        const std::size_t first = begin;
        begin =
            std::min(line.size(), line.find_first_not_of(separator == '\t' ? " " : " \t", begin));
        const bool isQuoted = begin < line.size() && (line[begin] == '"' || line[begin] == '\'');
        const std::size_t closing =
            isQuoted ? line.substr(0, begin + 40).find(line[begin], begin + 1) : nowhere;
        const std::size_t end =
            std::min(line.size(), line.find(separator, closing == nowhere ? begin : closing));
        cells.push_back(trimmed(closing == nowhere ? line.substr(begin, end - begin)
                                                   : line.substr(begin + 1, closing - begin - 1)));
        if (cells.back().empty() && end > first && !isQuoted && separator != '|' &&
            separator != ' ')
            cells.back() = " ";
        begin = end + 1;
    }
    return cells;
}

std::optional<double> numberIn(std::string_view cell) {
    std::string number = lowercase(cell.substr(0, 40));
    if (number == "∞" || number.ends_with(".inf")) // as in math.inf
        return HUGE_VAL;
    // "1,000" may be one or a thousand, so it is no whole number, and is refused as a cost.
    const std::size_t comma = number.find(',');
    if (comma != nowhere && comma + 4 == number.size() && number.front() != '0')
        number += '5';
    std::replace(number.begin(), number.end(), ',', '.');
    return parseReal(number);
}

std::optional<int> wholeNumberIn(std::string_view cell) {
    int plain = 0;
    if (const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), plain);
        error == std::errc() && end == cell.data() + cell.size())
        return plain;
    const std::optional<double> value = numberIn(cell);
    if (!value || std::abs(*value) >= 1e9 || *value != std::floor(*value))
        return std::nullopt;
    return static_cast<int>(*value);
}

Alphabet alphabetFor(const ReadOptions& options) {
    Alphabet alphabet;
    const auto add = [&](const std::string& name) {
        if (const int number = wholeNumberIn(name).value_or(0); number > maxDigitCost)
            alphabet.symbolForNumber(number);
    };
    add(options.wall.value_or(""));
    for (const auto& [name, role] : options.roles)
        add(name);
    for (const auto& [name, cost] : options.costs)
        add(name);
    return alphabet;
}

void addCell(MadeRow& row, std::string_view cell, const Alphabet& source, Alphabet& target) {
    if (cell.size() <= 1 && (cell.empty() || static_cast<Symbol>(cell.front()) < 128)) {
        row.cells += cell.empty() ? ' ' : cell.front();
        return;
    }
    const std::optional<int> number = wholeNumberIn(cell);
    const Symbol symbol = number > maxDigitCost && number <= maxCost
                              ? target.symbolForNumber(*number)
                          : number ? target.symbolFor(std::to_string(*number))
                                   : target.symbolFor(lowercase(source.spell(cell.substr(0, 40))));
    row.cells += static_cast<char>(symbol);
    if (symbol == Alphabet::otherNumber)
        row.otherNumbers.push_back(static_cast<SquareCost>(*number));
}

/// The first of `steps` at which each two neighbours inside a cell are `alike`, or else 1.
template <typename Test>
static int cellWidthOf(Lines rows, std::initializer_list<std::size_t> steps, Test alike) {
    for (const std::size_t step : steps) {
        const auto fits = [&](const TextLine& line) {
            for (std::size_t col = 1; col <= line.symbols.size(); ++col)
                if (col % step != 0 && !alike(line[col - 1], line[col]))
                    return false;
            return true;
        };
        if (rows.size() >= 3 && widthOf(rows) > 2 * step && std::ranges::all_of(rows, fits))
            return static_cast<int>(step);
    }
    return 1;
}

int spacingOf(Lines rows) {
    return cellWidthOf(rows, {4, 3, 2}, [](Symbol, Symbol right) { return right == ' '; });
}

int stretchOf(Lines rows, const Census& census) {
    const auto isFloor = [](Symbol symbol) { return symbol == ' ' || symbol == '.'; };
    bool hasWideWall = false; // in a sparse grid, only the floor comes in pairs
    const int step = cellWidthOf(rows, {2, 3}, [&](Symbol left, Symbol right) {
        const bool isPair = left == right || (left == '[' && right == ']');
        hasWideWall |= isPair && !isFloor(left) && left != '0';
        return isPair || (isFloor(left) && isRare(right, census)) ||
               (isFloor(right) && isRare(left, census));
    });
    return hasWideWall && widthOf(rows) >= 3UL * step ? step : 1;
}

std::vector<MadeRow> takeEvery(int step, Lines rows, const Census& census) {
    std::vector<MadeRow> taken;
    for (const TextLine& line : rows) {
        taken.push_back({"", line.number, line.firstColumn});
        for (std::size_t col = 0; col < line.symbols.size() + line.trailingBlanks; col += step)
            taken.back().cells +=
                static_cast<char>(line[col + (isRare(line[col + 1], census) ? 1 : 0)]);
    }
    return taken;
}

} // namespace turtlemaze
