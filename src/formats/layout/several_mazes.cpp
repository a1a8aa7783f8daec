//  2          Maze 1      Mazes are told apart by what stands between them:
//  3 5        #####       a title, a size, a rule or a blank line.
//  #####      #S G#
//  ...        ...
#include "formats/layout/cells.hpp"
#include "formats/layout/surroundings.hpp"
#include "formats/text/glyphs.hpp"
#include "support/tokens.hpp"

namespace turtlemaze {

namespace {

constexpr std::size_t leastSide = 3;

std::vector<std::int64_t> fewNumbersOn(const TextLine& line) {
    constexpr std::size_t longest = 30;
    return line.symbols.size() > longest ? std::vector<std::int64_t>() : numbersOn(line.symbols);
}

/// How many cells a row of a table would have.
std::size_t cellsOn(const TextLine& line) {
    std::size_t cells = 0;
    bool isInCell = false;
    for (const char symbol : line.symbols) {
        const bool separates = symbol == ' ' || symbol == '\t' || symbol == ',' || symbol == ';';
        cells += !separates && !isInCell ? 1 : 0;
        isInCell = !separates;
    }
    return cells;
}

/// Whether `line` is a row like `other`, by its length or its count of cells.
bool isLike(const TextLine& line, const TextLine& other) {
    const std::size_t cells = cellsOn(line);
    return cells > 2 ? cells == cellsOn(other) || line.symbols.size() == other.symbols.size()
                     : line.symbols.size() == other.symbols.size() && cells == cellsOn(other);
}

/// Whether `line` only parts the lines `near` it, as "-----", "%%" and "a)" do.
bool isRule(const TextLine& line, Lines near) {
    constexpr std::size_t longestLabel = 4;
    const std::string_view text = trimmed(line.symbols);
    const bool isShort = text.size() * 2 <= widthOf(near);
    const bool isUniform = text.size() > 1 && text.find_first_not_of(text.front()) == nowhere;
    const bool isLabel = text.size() > 1 && text.size() <= longestLabel &&
                         (isAsciiLetter(text.front()) || isAsciiDigit(text.front())) &&
                         std::string_view(".):").find(text.back()) != nowhere;
    if ((!isUniform && !isLabel) || line[0] == ' ')
        return text.starts_with("```");
    const bool isForeign = std::ranges::any_of(text, [&](char symbol) {
        return std::ranges::none_of(near, [&](const TextLine& other) {
            return other.symbols != line.symbols &&
                   (isUniform || other.symbols.size() > longestLabel) &&
                   other.symbols.find(symbol) != nowhere;
        });
    });
    const bool isDashes = isUniform && text.find_first_of("=-~*`") == 0;
    return isShort
               ? isForeign || (isDashes && text.front() == '-')
               : isDashes && isForeign && std::ranges::none_of(near, [&](const TextLine& other) {
                     return &other != &line && other.symbols.size() == line.symbols.size();
                 });
}

/// Whether the rows round the line at `index` have all its symbols, as they have not a title's.
bool isOfRowsSymbols(Lines lines, std::size_t index, const Alphabet& alphabet) {
    constexpr std::size_t reach = 8;
    const std::size_t from = index - std::min(index, reach);
    std::string unseen(lines[index].symbols);
    for (const TextLine& row : lines.subspan(from, std::min(lines.size(), index + reach) - from))
        if (!isWordy(row, alphabet))
            std::erase_if(unseen, [&](char symbol) { return row.symbols.find(symbol) != nowhere; });
    return unseen.empty();
}

/// Whether the line at `index` is no row of any maze. In a file that `hasOneStart`, digits and
/// blanks are a row of costs, and not the size of a next maze.
bool standsBetween(Lines lines, std::size_t index, const Alphabet& alphabet, bool hasOneStart) {
    const TextLine& line = lines[index];
    const std::size_t from = index - std::min<std::size_t>(index, 2);
    const Lines near = lines.subspan(from, std::min(lines.size(), index + 3) - from);
    if (line.symbols.find_first_not_of(",; \t") == nowhere || isRule(line, near))
        return true;
    const std::size_t numbers = fewNumbersOn(line).size();
    if (isWordy(line, alphabet) ? isOfRowsSymbols(lines, index, alphabet)
                                : numbers == 0 || numbers > 6 || hasOneStart)
        return false;
    const auto isLikeRowAt = [&](std::size_t other) {
        return other < lines.size() && isLike(line, lines[other]) &&
               !isWordy(lines[other], alphabet);
    };
    // Sizes and squares stand one under another as rows do, but no maze is so narrow.
    if (numbers > 0 && (numbers == 2 || line.symbols.size() < leastSide))
        return std::ranges::none_of(near, [&](const TextLine& other) {
            return other.symbols.size() > 1 && fewNumbersOn(other).empty() && isLike(line, other) &&
                   !isWordy(other, alphabet);
        });
    return numbers > 0 ? !isLikeRowAt(index - 1) && !isLikeRowAt(index + 1)
                       : !isLikeRowAt(index - 1) || !isLikeRowAt(index + 1);
}

std::size_t inkOn(const TextLine& line) {
    return line.symbols.size() - std::ranges::count(line.symbols, ' ');
}

/// Whether the blank lines between two blocks are rows of one maze, or a spreadsheet's leftovers.
bool areOneMaze(Lines upper, Lines lower, bool hasOneStart) {
    const bool isEmptyRowOfCells = !lower.data()[-1].symbols.empty();
    if (separatorOf(upper) || spacingOf(upper) > 1)
        return isEmptyRowOfCells && upper.size() != lower.size() &&
               cellsOn(upper.back()) == cellsOn(lower.front());
    const Census above(upper);
    const Census below(lower);
    const auto isInBoth = [&](Symbol start) { return above[start] == 1 && below[start] == 1; };
    const auto isOuterWall = [](const TextLine& line, Lines block) {
        return inkOn(line) * 10 >= std::max(inkOn(block.front()), inkOn(block.back())) * 8 &&
               inkOn(line) * 5 >= widthOf(block) * 2;
    };
    return above[' '] + below[' '] > 0 &&
           std::ranges::none_of(std::string_view("SsAP"), isInBoth) &&
           (hasOneStart || std::min(upper.size(), lower.size()) < leastSide ||
            !isOuterWall(upper.back(), upper) || !isOuterWall(lower.front(), lower));
}

std::vector<Lines> findBlocks(Lines lines, const Alphabet& alphabet, const Progress& progress) {
    std::vector<Lines> blocks;
    const bool hasOneStart =
        std::ranges::count_if(lines, [&](const TextLine& line) {
            return line.symbols.find('S') != nowhere && !isWordy(line, alphabet);
        }) == 1;
    bool isAfterText = true;
    for (std::size_t begin = 0, end = 0; begin < lines.size(); begin = end + 1) {
        progress.throwIfCancelled();
        for (end = begin; end < lines.size() && !standsBetween(lines, end, alphabet, hasOneStart);)
            ++end;
        const Lines block = lines.subspan(begin, end - begin);
        if (!block.empty()) {
            constexpr std::size_t enoughToTell = 200; // rows; the block above may grow and grow
            if (!isAfterText &&
                areOneMaze(blocks.back().last(std::min(blocks.back().size(), enoughToTell)), block,
                           hasOneStart))
                blocks.back() = {blocks.back().data(), block.data() + block.size()};
            else
                blocks.push_back(block);
            isAfterText = false;
        }
        isAfterText |=
            end < lines.size() && lines[end].symbols.find_first_not_of(",; \t") != nowhere;
    }
    std::erase_if(blocks, [](Lines block) {
        return block.size() < leastSide || widthOf(block) < leastSide ||
               std::ranges::count(block.front().symbols, ',') == 1;
    });
    return blocks;
}

/// Whether the size on the first line has room for all the other lines.
bool isOneByItsSize(Lines lines) {
    const std::vector<std::int64_t> size = fewNumbersOn(lines.front());
    return size.size() == 2 && size[0] >= std::ssize(lines) - 1 &&
           std::cmp_greater_equal(size[1], widthOf(lines.subspan(1)));
}

/// The lines about each maze: those above it, and those below it that belong to no other.
std::vector<std::vector<TextLine>> withTheirHeadings(Lines lines, const std::vector<Lines>& mazes,
                                                     const std::vector<Lines>& blocks,
                                                     const Alphabet& alphabet) {
    std::vector<std::vector<TextLine>> parts;
    const TextLine* begin = lines.data();
    for (auto block = blocks.begin(); block != blocks.end(); ++block) {
        const TextLine* below = block->data() + block->size();
        const bool isLast = block + 1 == blocks.end();
        const Lines gap(below, isLast ? lines.data() + lines.size() : block[1].data());
        const auto beginsNext = [&](const TextLine& line) {
            const std::vector<std::int64_t> numbers = fewNumbersOn(line);
            if (isLast) // a contest's input ends with a size of nothing
                return !numbers.empty() && std::ranges::max(numbers) == 0 && &line == &gap.back();
            return line.symbols.empty() ||
                   (numbers.size() <= 2 && std::ranges::count(numbers, std::ssize(block[1])) > 0);
        };
        const auto next = std::ranges::find_if(gap, beginsNext);
        const TextLine* end = next == gap.end() && !isLast ? below : below + (next - gap.begin());
        if (std::ranges::binary_search(mazes, block->data(), {}, &Lines::data))
            std::copy_if(begin, end, std::back_inserter(parts.emplace_back()),
                         [&](const TextLine& line) {
                             return (&line >= block->data() && &line < below) ||
                                    line.symbols.empty() || !fewNumbersOn(line).empty() ||
                                    (isWordy(line, alphabet) && !line.symbols.starts_with("```"));
                         });
        begin = end;
    }
    // The count of the mazes is not the first one's size.
    if (std::vector<TextLine>& first = parts.front();
        &lines.front() != blocks.front().data() &&
        fewNumbersOn(first.front()) == std::vector<std::int64_t>{std::ssize(blocks)} &&
        blocks.size() != blocks.front().size())
        first.erase(first.begin());
    return parts;
}

} // namespace

bool isAnotherMaze(Lines block, Lines largest) {
    const Census census(block);
    const Census usual(largest.first(std::min<std::size_t>(largest.size(), 200)));
    std::size_t all = 0;
    std::size_t familiar = 0;
    for (const Symbol symbol : census.symbols()) {
        all += symbol == ' ' ? 0 : census[symbol];
        familiar += symbol != ' ' && usual[symbol] > 0 ? census[symbol] : 0;
    }
    const bool isList = cellsOn(block.front()) <= leastSide &&
                        !fewNumbersOn(block.front()).empty() && cellsOn(block.front()) > 1 &&
                        widthOf(largest) > 2 * widthOf(block);
    return census.symbols().size() > 1 && !isList &&
           (familiar * 10 >= all * 7 || block.size() == largest.size());
}

bool isEchoOf(Lines maze, Lines later) {
    if (maze.size() != later.size() ||
        std::ranges::equal(maze, later, {}, &TextLine::symbols, &TextLine::symbols))
        return false;
    const Census census(maze);
    for (std::size_t row = 0; row < maze.size(); ++row)
        for (std::size_t col = 0;
             col < std::max(maze[row].symbols.size(), later[row].symbols.size()); ++col)
            if (const Symbol mark = later[row][col];
                mark != maze[row][col] &&
                (census[mark] > 0 || !isPathMark(std::string(1, static_cast<char>(mark)))))
                return false;
    // Where little is left of the maze, it is another in other symbols.
    const Symbol wall = maze.front()[maze.front().symbols.size() / 2];
    return Census(later)[wall] * 2 >= census[wall];
}

std::vector<MazeLines> findMazes(Lines lines, const Alphabet& alphabet, const Progress& progress) {
    std::vector<Lines> blocks = findBlocks(lines, alphabet, progress);
    if (blocks.size() < 2 || isOneByItsSize(lines))
        return {};
    const Lines largest =
        std::ranges::max(blocks, {}, [](Lines block) { return block.size() * widthOf(block); });
    if (const Census census(largest); census['['] + census['{'] + census['('] + census['"'] > 0)
        return {}; // a program's arrays are told apart by their brackets
    std::erase_if(blocks, [&](Lines block) { return !isAnotherMaze(block, largest); });
    std::vector<Lines> mazes;
    for (const Lines block : blocks)
        if (mazes.empty() || !isEchoOf(mazes.back(), block))
            mazes.push_back(block);
    if (mazes.size() < 2)
        return {};
    std::vector<MazeLines> found;
    for (std::vector<TextLine>& part : withTheirHeadings(lines, mazes, blocks, alphabet)) {
        const Lines rows = mazes[found.size()];
        found.push_back({std::move(part),
                         fmt::format("lines {} to {}", rows.front().number, rows.back().number)});
    }
    return found;
}

} // namespace turtlemaze
