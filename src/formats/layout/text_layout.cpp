#include "formats/layout/text_layout.hpp"

#include "formats/layout/cells.hpp"
#include "formats/layout/surroundings.hpp"

namespace turtlemaze {

static std::size_t indentOf(const TextLine& line) {
    return line.symbols.find_first_not_of(" \t");
}

/// Whether `line` is a size or a square rather than one of the rows of `grid`, which follow or
/// precede it.
static bool isNumberLine(const TextLine& line, Lines grid) {
    const std::vector<std::int64_t> numbers = numbersOn(line.symbols.substr(0, 100));
    if (numbers.empty() || numbers.size() > 6 || grid.empty())
        return false;
    const TextLine row = std::ranges::max(grid.first(std::min<std::size_t>(grid.size(), 50)), {},
                                          [](const TextLine& one) { return one.symbols.size(); });
    const std::optional<char> separator = separatorOf(grid.last((grid.size() + 1) / 2));
    if (!separator) {
        const bool isRowOfDigits =
            numbers.size() == 1 && (trimmed(line.symbols).size() == trimmed(row.symbols).size() ||
                                    trimmed(line.symbols).starts_with('0'));
        return !isRowOfDigits ||
               (numbers[0] == std::ssize(grid) && Census(grid)[line.symbols.back()] == 0);
    }
    const std::int64_t cells = std::ssize(splitCells(row.symbols, *separator));
    const std::int64_t count = std::ssize(numbers);
    // A spreadsheet pads the size line with empty cells, like any other row.
    const auto isSizeWith = [&](std::int64_t cols) {
        return count >= 2 && (count == 2 || count != cols) &&
               std::ranges::is_permutation(std::span(numbers).first(2),
                                           std::array<std::int64_t, 2>{std::ssize(grid), cols});
    };
    return isSizeWith(cells) ||
           (row.symbols.ends_with(*separator) && cells > 3 && isSizeWith(cells - 1)) ||
           (std::ssize(splitCells(line.symbols, *separator)) < cells &&
            (count <= 2 || count + 2 <= cells));
}

/// Skips a count and that many records of numbers, such as bonuses, above a grid of characters.
static Lines withoutCountedList(Lines lines) {
    const auto numbersAt = [&](std::size_t at) {
        return numbersOn(lines[at].symbols.substr(0, 100));
    };
    if (lines.empty() || numbersAt(0).size() != 1 || trimmed(lines[0].symbols).size() > 2)
        return lines;
    std::size_t end = 1;
    while (end < lines.size() && numbersAt(end).size() >= 3)
        ++end;
    const bool isCounted = end + 2 < lines.size() && std::cmp_equal(numbersAt(0)[0], end - 1) &&
                           numbersAt(end).empty() && Census(lines.subspan(end))['0'] == 0;
    return isCounted ? withoutBlankEdges(lines.subspan(end)) : lines;
}

/// Skips a line such as "10x20* o12": the size of the rows below, and then their characters.
static Lines withoutSizeAndLegend(Lines lines) {
    if (lines.size() < 3)
        return lines;
    const std::string_view first = lines[0].symbols;
    const std::string size = fmt::format("{}x{}", lines.size() - 1, widthOf(lines.subspan(1)));
    return first.starts_with(size) && numbersOn(first).empty() ? lines.subspan(1) : lines;
}

TextLayout::TextLayout(const Text& text, Lines lines, FileLegend legend)
    : m_alphabet(text.alphabet()), m_progress(text.progress()), m_legend(std::move(legend)) {
    const Lines unfenced = insideFence(lines);
    m_lines.assign(unfenced.begin(), unfenced.end());
    m_notes = dropAnnotations(m_lines, m_alphabet);
    m_progress.throwIfCancelled();
    const Lines grid = takeNumberLines(
        withoutSizeAndLegend(withoutCountedList(findGridLines(m_lines, m_alphabet))));
    m_rows.assign(grid.begin(), grid.end());
    readAround();

    dropMarkdownRule();
    dropDoubleSpacing();
    dropIndentation();
    if (dropQuotePrefix(m_rows))
        m_notes.emplace_back("The sign that quotes each row was skipped.");
}

TextLayout::TextLayout(const Text& text, Lines remarks, Lines rows, FileLegend legend)
    : m_alphabet(text.alphabet()), m_progress(text.progress()),
      m_lines(remarks.begin(), remarks.end()), m_rows(rows.begin(), rows.end()),
      m_legend(std::move(legend)) {
    m_lines.insert(m_lines.end(), rows.begin(), rows.end());
    readAround();
}

TextLayout::TextLayout(const TextLayout& around, Lines rows, std::optional<Header> header)
    : m_alphabet(around.m_alphabet), m_progress(around.m_progress),
      m_rows(rows.begin(), rows.end()), m_legend(around.m_legend) {
    m_lines = header ? m_rows : around.m_lines;
    if (header)
        m_header = std::move(*header);
    readAround();
    m_skippedLines = 0; // they are the code around a literal
}

Lines TextLayout::takeNumberLines(Lines grid) {
    constexpr std::size_t mostLines = 6; // a size, a start and a goal, at a number to a line
    for (const bool isTop : {true, false})
        for (std::size_t count = 0; grid.size() > 1 && count < mostLines; ++count) {
            const TextLine& line = isTop ? grid.front() : grid.back();
            const Lines rest = grid.subspan(isTop ? 1 : 0, grid.size() - 1);
            if (!isNumberLine(line, rest))
                break;
            m_numberLines.emplace(line.number, line.symbols);
            grid = withoutBlankEdges(rest);
        }
    for (const auto& [number, text] : m_numberLines)
        m_header.addNumbers(text, number);
    return grid;
}

void TextLayout::readAround() {
    for (const TextLine& line : m_lines) {
        m_progress.throwIfCancelled();
        const bool isInGrid = !m_rows.empty() && line.number >= m_rows.front().number &&
                              line.number <= m_rows.back().number;
        if (isInGrid || line.symbols.empty() || m_numberLines.contains(line.number))
            continue;
        const bool isUnderstood = m_header.addWords(line.symbols);
        if (trimmed(line.symbols).starts_with(';') && !m_rows.empty() &&
            line.number < m_rows.front().number)
            m_remarks.push_back(line);
        else if (!isUnderstood)
            ++m_skippedLines;
    }
}

// The |---|---| under the heading of a Markdown table.
void TextLayout::dropMarkdownRule() {
    const auto isRule = [](const TextLine& line) {
        return line.symbols.find_first_not_of("|-: ") == nowhere &&
               line.symbols.find("-|") != line.symbols.find("- |");
    };
    const auto hasDash = [](const TextLine& line) { return line.symbols.find("--") != nowhere; };
    for (auto rule = m_rows.begin(); m_rows.size() > 2 && rule < m_rows.begin() + 2; ++rule)
        if (isRule(*rule) && std::none_of(rule + 1, m_rows.end(), hasDash))
            rule = m_rows.erase(rule);
}

void TextLayout::dropDoubleSpacing() {
    for (std::size_t i = 0; i < m_rows.size(); ++i)
        if (m_rows.size() < 5 || m_rows[i].symbols.empty() != (i % 2 == 1))
            return;
    std::erase_if(m_rows, [](const TextLine& line) { return line.symbols.empty(); });
    m_notes.emplace_back("Every second line is blank; those were skipped.");
}

void TextLayout::dropIndentation() {
    const auto [tall, wide] = std::pair<int, int>(m_rows.size(), widthOf(m_rows));
    if (tall == 0 || (m_header.givesSize(tall, wide) && m_header.givesSize(wide, tall)))
        return;
    std::size_t indent = nowhere;
    for (const TextLine& line : Lines(m_rows).subspan(1))
        indent = std::min(indent, indentOf(line));
    // A selection that begins at the first character leaves the first line without its indentation.
    const bool firstLostIt = m_rows.size() > 2 && indentOf(m_rows.front()) == 0 && indent >= 2 &&
                             m_rows.front().symbols.size() + indent == widthOf(m_rows);
    if (!firstLostIt)
        indent = std::min(indent, indentOf(m_rows.front()));
    // Tabs that the size line lacks are empty cells.
    if (indent == 0 || (m_rows.front().symbols.starts_with('\t') && !m_numberLines.empty() &&
                        indentOf(m_lines.front()) == 0))
        return;
    std::for_each(m_rows.begin() + (firstLostIt ? 1 : 0), m_rows.end(),
                  [&](TextLine& line) { line.dropFirst(indent); });
    m_notes.push_back(fmt::format("The grid is indented by {}; that was not counted as floor.",
                                  counted(indent, "blank")));
}

const Census& TextLayout::census() const {
    if (!m_census)
        m_census.emplace(rows());
    return *m_census;
}

Reading TextLayout::complete(Reading reading, const ReadOptions& options) const {
    const std::size_t skipped = m_skippedLines + (reading.keepsRemarks ? 0 : m_remarks.size());
    reading.hasOtherText = skipped > 0;
    reading.notes.insert(reading.notes.begin(), m_notes.begin(), m_notes.end());
    if (skipped > 0)
        reading.notes.insert(
            reading.notes.begin(),
            fmt::format("The grid is on lines {} to {}; {} of text around it {} skipped.",
                        m_rows.front().number, m_rows.back().number, counted(skipped, "line"),
                        skipped == 1 ? "was" : "were"));
    m_header.applyTo(reading, options);
    return reading;
}

} // namespace turtlemaze
