//  maze = [[1, 2, 1],      String[] maze = {"#S#",     An array in a program's source:
//          [1, 3, 1]]                       "#G#"};    of arrays, or of strings.
#include "formats/readers/arrays.hpp"

namespace turtlemaze {

namespace {

/// What stands between a pair of brackets, or at the top level.
struct Group {
    char opener = 0;
    int line = 0;
    MadeRow values;               ///< its own
    std::vector<MadeRow> strings; ///< its own of several characters, and its children's
    std::vector<MadeRow> rows;    ///< its children's cells
    bool hasChildren = false;
    bool semicolonsPartCells = false; ///< as in OCaml's [1; 0], and unlike MATLAB's [1 0; 0 1]
    bool hasName = false;
    bool hasOperator = false;
};

/// Finds the arrays in source code, of whatever language, by their brackets.
class LiteralScanner {
public:
    LiteralScanner(const TextLayout& layout, const ReadOptions& options)
        : arrays{alphabetFor(options)}, m_source(layout.alphabet()), m_progress(layout.progress()) {
        for (const TextLine& line : layout.lines())
            scan(line);
        while (!m_open.empty())
            close();
    }

    Arrays arrays;

private:
    void scan(const TextLine& line) {
        constexpr std::size_t deepest = 16;
        const std::string_view text = line.symbols;
        for (std::size_t at = 0; at < text.size(); ++at) {
            m_progress.throwIfCancelled();
            const char symbol = text[at];
            if (m_isInComment || text.substr(at).starts_with("/*")) {
                at = text.find("*/", m_isInComment ? at : at + 2);
                m_isInComment = at == nowhere;
                at = std::min(at, text.size()) + 1;
            } else if (endsCode(text.substr(at))) {
                return;
            } else if (isOneOf(text.substr(at, 12), {"float('inf')", "float(\"inf\")"})) {
                addCell(m_open.back().values, "inf", m_source, arrays.alphabet);
                at += 11;
            } else if (symbol == '"' || symbol == '\'') {
                const std::size_t end = text.find(symbol, at + 1);
                if (end == nowhere)
                    return;
                addValue(text.substr(at + 1, end - at - 1), line, true);
                at = end;
            } else if ((symbol == '[' || symbol == '{' || symbol == '(') &&
                       m_open.size() < deepest) {
                m_open.back().hasChildren = true;
                m_open.push_back({symbol, line.number});
            } else if ((symbol == ']' || symbol == '}' || symbol == ')') && m_open.size() > 1) {
                if (!m_open.back().rows.empty())
                    endRow(line);
                close();
            } else if (symbol == ';') {
                endRow(line);
            } else if (const std::size_t end =
                           std::min(text.size(), text.find_first_of(" \t,;[]{}()\"'#/", at));
                       end > at) {
                if (m_open.size() > 1)
                    addValue(text.substr(at, end - at), line, false);
                at = end - 1;
            }
        }
    }

    /// Whether `rest` of a line is a comment, or MATLAB's sign that the next line goes on.
    bool endsCode(std::string_view rest) const {
        return rest.starts_with('#') || rest.starts_with("//") || rest == "..." ||
               (rest.starts_with('%') && isWordy({rest}, m_source));
    }

    void addValue(std::string_view value, const TextLine& line, bool isQuoted) {
        Group& group = m_open.back();
        addCell(group.values, value, m_source, arrays.alphabet);
        if (!isQuoted) {
            group.hasName |=
                std::ranges::count_if(value, [](Symbol one) { return isAsciiLetter(one); }) > 1;
            group.hasOperator |= value == "-" || value.find_first_of("+*=<>") != nowhere ||
                                 value.find('-', 1) != nowhere;
        }
        if (value.ends_with("\\n"))
            value.remove_suffix(2);
        if (isQuoted && value.size() > 2)
            group.strings.push_back({std::string(value), line.number});
    }

    void endRow(const TextLine& line) {
        Group& group = m_open.back();
        group.semicolonsPartCells |= group.values.cells.size() == 1;
        if (group.opener == '[' && !group.hasChildren && !group.semicolonsPartCells &&
            group.values.cells.size() >= 2)
            group.rows.emplace_back(std::exchange(group.values, {})).line = line.number;
    }

    /// Whether a group that has just closed is an expression, or a function's arguments.
    bool isCode(const Group& group) const {
        const bool isInBlock = group.opener == '(' && m_open.back().opener == '{';
        return (group.hasName && (group.hasOperator || isInBlock)) ||
               (group.opener == '(' && m_open.size() == 1);
    }

    void close() {
        Group group = std::move(m_open.back());
        m_open.pop_back();
        if (!m_open.empty() && group.opener == '(' &&
            group.rows.size() == 1) { // as in maze.append([1, 0])
            m_open.back().rows.push_back(std::move(group.rows.front()));
            return;
        }
        // Rows with no array around them must be alike, or any text with brackets would qualify.
        const bool isTopLevel = m_open.empty();
        if (Arrays::Array array{std::move(group.rows)};
            !isTopLevel || (array.rows.size() >= 3 && array.isEven()))
            arrays.add(std::move(array));
        arrays.add({group.strings, true});
        if (isTopLevel)
            return;
        if (group.values.cells.size() == 1 && group.strings.size() == 1) // as in list("#S#")
            m_open.back().strings.push_back(group.strings.front());
        else if (!group.hasChildren && group.values.cells.size() >= 2 && !isCode(group))
            m_open.back().rows.emplace_back(std::move(group.values)).line = group.line;
    }

    const Alphabet& m_source;
    const Progress& m_progress;
    bool m_isInComment = false;
    std::vector<Group> m_open = {Group{}};
};

} // namespace

void readLiteral(const TextLayout& layout, Contest& contest) {
    const auto looksLikeCode = [](const TextLine& line) {
        const std::string_view head = line.symbols.substr(0, 200);
        const auto has = [&](std::string_view sign) { return head.find(sign) < head.size(); };
        return has("[") || has("{") || has("(") || has("\\n\"");
    };
    if (std::ranges::none_of(layout.lines(), looksLikeCode) || readJson(layout, contest))
        return;
    Arrays arrays = LiteralScanner(layout, contest.options).arrays;
    // Brackets in the comments or the code around a grid of some other kind must not win over it.
    const Census& census = layout.census();
    if (!contest.isForced && layout.rows().size() >= 3 &&
        census['['] + census['{'] + census['('] + census['"'] + census['\''] == 0)
        std::erase_if(arrays.found, [&](const Arrays::Array& array) {
            return array.isOfStrings || array.cols() < 3 ||
                   array.rows.size() * 2 < layout.rows().size();
        });
    arrays.enter(layout, contest);
}

} // namespace turtlemaze
