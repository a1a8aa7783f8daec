#include "debugger/source/odd_line.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace turtlemaze {

namespace {

/// Such as `row - 1`, `here.getX()` or `-1`.
struct Operand {
    std::string name; ///< the last in it; empty for a number
    int shift = 0;
    bool isPlain = true; ///< it is no more than that
};

Operand operandOf(std::span<const std::string> tokens) {
    Operand operand{.isPlain = !tokens.empty()};
    if (const auto number = tokens.empty() ? std::nullopt : parseInteger(tokens.back());
        number && *number < 10) {
        const bool hasSign = tokens.size() > 1 && isOneOf(tokens.end()[-2], {"+", "-"});
        operand.shift = static_cast<int>(hasSign && tokens.end()[-2] == "-" ? -*number : *number);
        tokens = tokens.first(tokens.size() - (hasSign ? 2 : 1));
    }
    for (const std::string& token : tokens) {
        operand.isPlain &= isName(token) || isOneOf(token, {".", "->", "(", ")"});
        if (isName(token) && (operand.name.empty() || axisOf(token) != Axis::Neither))
            operand.name = token;
    }
    return operand;
}

/// What stands between a pair of brackets, or in two indices in a row.
struct Listed {
    std::string owner; ///< the function, "[" for indices, or nothing
    std::vector<Operand> operands;
};

std::vector<Listed> listsIn(const CodeLine& line) {
    struct Open {
        Listed list;
        std::size_t from;
    };
    const std::span<const std::string> tokens = line.tokens;
    std::vector<Listed> lists;
    std::vector<Open> open;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const bool followsName =
            at > 0 && isName(tokens[at - 1]) &&
            !isOneOf(tokens[at - 1], {"in", "if", "or", "and", "not", "return", "auto"});
        if (isOneOf(tokens[at], {"(", "[", "{"})) {
            open.push_back({{!followsName        ? ""
                             : tokens[at] == "[" ? "["
                                                 : tokens[at - 1]},
                            at + 1});
        } else if (!open.empty() && isOneOf(tokens[at], {",", ")", "]", "}"})) {
            Open& inner = open.back();
            inner.list.operands.push_back(operandOf(tokens.subspan(inner.from, at - inner.from)));
            const bool indexesAgain =
                tokens[at] == "]" && at + 1 < tokens.size() && tokens[at + 1] == "[";
            at += indexesAgain ? 1 : 0;
            inner.from = at + 1;
            if (tokens[at] != "," && !indexesAgain) {
                lists.push_back(std::move(inner.list));
                open.pop_back();
            }
        }
    }
    return lists;
}

std::vector<Axis> axesIn(const std::vector<Operand>& operands) {
    std::vector<Axis> axes;
    for (const Operand& operand : operands)
        if (operand.isPlain && axisOf(operand.name) != Axis::Neither)
            axes.push_back(axisOf(operand.name));
    return axes;
}

/// Unlike x and y, such a name says which way round a grid is.
bool namesRow(const std::vector<Operand>& operands) {
    return std::ranges::any_of(operands, [](const Operand& operand) {
        return lowercase(operand.name).find("row") != std::string::npos;
    });
}

/// Such as "y-1", for each shifted operand.
std::set<std::string> shiftsIn(const CodeLine& line) {
    std::set<std::string> shifts;
    for (const Listed& list : listsIn(line))
        for (const Operand& operand : list.operands)
            if (operand.isPlain && operand.shift != 0 && !operand.name.empty())
                shifts.insert(fmt::format("{}{:+}", operand.name, operand.shift));
    return shifts;
}

/// Such as `dr = [-1, 1, 0, 0]`, with one number amiss.
bool isBrokenHalfTable(const CodeLine& line) {
    return std::ranges::any_of(listsIn(line), [](const Listed& list) {
        std::multiset<int> numbers;
        for (const Operand& operand : list.operands)
            if (operand.isPlain && operand.name.empty() && std::abs(operand.shift) <= 2)
                numbers.insert(operand.shift);
        return list.operands.size() == 4 && numbers.size() == 4 && numbers.contains(0) &&
               numbers.size() != numbers.count(0) && !isName(list.owner) &&
               numbers != std::multiset{-1, 0, 0, 1};
    });
}

/// The line of a statement that lists four moves, at which they are not the four directions.
const CodeLine* breakInTable(const CodeLines& statement) {
    std::vector<std::pair<const CodeLine*, std::pair<int, int>>> moves;
    for (const CodeLine* line : statement)
        for (const auto& [owner, operands] : listsIn(*line))
            if (operands.size() == 2 && operands[0].isPlain && operands[1].isPlain && owner != "[")
                moves.emplace_back(line, std::pair(operands[0].shift, operands[1].shift));
    // Beside the four, it may name the square that they lead from.
    if (moves.size() > 4)
        std::erase_if(moves, [](const auto& one) { return one.second == std::pair(0, 0); });
    if (std::ranges::count(moves, std::pair(0, 0), [](const auto& one) { return one.second; }) > 1)
        return nullptr;
    CodeLines odd;
    for (const auto& [line, move] : moves)
        if (moves.size() == 4 &&
            (std::abs(move.first) + std::abs(move.second) != 1 ||
             std::ranges::count(moves, move, [](const auto& one) { return one.second; }) > 1))
            odd.push_back(line);
    return only(odd);
}

/// Of a test and the move under it that go different ways, the one whose way is taken twice.
const CodeLine* breakBetweenTestAndMove(const Function& search) {
    std::map<std::string, int> uses;
    for (const CodeLine* line : search.lines)
        for (const std::string& shift : shiftsIn(*line))
            ++uses[shift];
    const bool hasLineForEachWay = search.where(shiftsSquare).size() >= 4;
    CodeLines odd;
    for (const CodeLine* line : search.lines) {
        const CodeLine* test = line->enclosing;
        const std::set<std::string> own = shiftsIn(*line);
        if (own.size() == 2 && hasLineForEachWay)
            odd.push_back(line);
        if (test == nullptr || !test->isTest() || own.size() != 1 || shiftsIn(*test).size() != 1)
            continue;
        if (const std::string tested = *shiftsIn(*test).begin(); uses[tested] != uses[*own.begin()])
            odd.push_back(uses[tested] > uses[*own.begin()] ? test : line);
    }
    return only(odd);
}

} // namespace

bool shiftsSquare(const CodeLine& line) {
    return !shiftsIn(line).empty();
}

const CodeLine* lineWithOddDirection(const Function& search, const Code& code) {
    if (search.lines.empty())
        return nullptr;
    std::map<const CodeLine*, CodeLines> statements;
    CodeLines odd;
    for (const CodeLine* line : code.linesOf(search.lines.front()->file->path).lines) {
        statements[line->opening].push_back(line);
        if (isBrokenHalfTable(*line))
            odd.push_back(line);
    }
    for (const auto& [opening, statement] : statements)
        if (const CodeLine* line = breakInTable(statement))
            odd.push_back(line);
    return odd.empty() ? breakBetweenTestAndMove(search) : only(odd);
}

bool hasSwappedAxes(const CodeLine& line, const Function& function) {
    const auto begins = [](const CodeLine& one, Axis axis) {
        return std::ranges::any_of(listsIn(one), [&](const Listed& list) {
            const std::vector<Axis> axes = axesIn(list.operands);
            return axes.size() == 2 && axes[0] == axis && axes[1] != axis &&
                   namesRow(list.operands);
        });
    };
    return &line == lineWithSwappedAxes(function) ||
           (function.header != nullptr && begins(*function.header, Axis::Row) &&
            begins(line, Axis::Col));
}

const CodeLine* lineWithSwappedAxes(const Function& function) {
    // For each kind of list, the lines that have the row first and those that have the column.
    std::map<std::string, std::map<Axis, CodeLines>> uses;
    CodeLines odd;
    CodeLines all = function.lines;
    if (function.header != nullptr)
        all.push_back(function.header);
    for (const CodeLine* line : all) {
        for (const auto& [owner, operands] : listsIn(*line)) {
            const std::vector<Axis> axes = axesIn(operands);
            const bool indexesByColumn =
                owner == "[" && axes == std::vector{Axis::Col, Axis::Row} && namesRow(operands);
            if (indexesByColumn || (axes.size() == 2 && axes[0] == axes[1]))
                odd.push_back(line);
            else if (axes.size() == 2)
                uses[namesRow(operands) && !isName(owner) ? "(" : owner][axes[0]].push_back(line);
        }
    }
    for (auto& [owner, lines] : uses)
        for (const auto& [rare, usual] : {std::pair(Axis::Row, Axis::Col), {Axis::Col, Axis::Row}})
            if (only(lines[rare]) != nullptr && lines[usual].size() > lines[rare].size())
                odd.push_back(lines[rare].front());
    return only(odd);
}

} // namespace turtlemaze
