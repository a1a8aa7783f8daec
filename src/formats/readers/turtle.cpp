//  ; thin walls     What a grid cannot say goes above it: thin walls, no goal, start R,C, goal R,C.
//  +++++++          + wall, S start, G goal, a digit a cost; space . - O are floor.
//  +S 3 G+          With no G, the gaps in the border are the goals.
//  +++++++          "; cost w 20" makes w terrain; "; costs ~ 12 40" lists the ~ squares' costs.
#include "formats/readers/readers.hpp"

namespace turtlemaze {

namespace {

struct Directives {
    bool thinWalls = false;
    bool noGoal = false;
    std::vector<MarkedSquare> starts;
    std::vector<Point> goals;
    std::vector<TextLine> costLists; ///< each without its opening

    bool any() const {
        return !costLists.empty() || thinWalls || noGoal || !starts.empty() || !goals.empty();
    }
};

/// Any other remark is a comment.
Directives readDirectives(Lines remarks) {
    Directives directives;
    for (const TextLine& line : remarks) {
        if (const std::size_t at = line.symbols.substr(0, 40).find(costListOpening);
            at != nowhere) {
            directives.costLists.push_back(line);
            directives.costLists.back().dropFirst(at + costListOpening.size());
            continue;
        }
        const std::vector<std::string> words = tokensOn(line.symbols);
        directives.thinWalls |= words == std::vector<std::string>{"thin", "walls"};
        directives.noGoal |= words == std::vector<std::string>{"no", "goal"};
        if (words.size() != 3 || (words[0] != "start" && words[0] != "goal") ||
            !parseInteger(words[1]) || !parseInteger(words[2]))
            continue;
        const auto indexIn = [](const std::string& word) {
            return static_cast<int>(std::clamp<std::int64_t>(*parseInteger(word), -1, maxSide));
        };
        const Point square = Point::at(indexIn(words[1]), indexIn(words[2]));
        if (words[0] == "start")
            directives.starts.push_back({square, fmt::format("line {}", line.number)});
        else
            directives.goals.push_back(square);
    }
    return directives;
}

std::vector<SquareCost> costsIn(Lines lists) {
    std::vector<SquareCost> costs;
    for (const TextLine& line : lists) {
        for (const std::string_view word : splitCells(trimmed(line.symbols), ' ')) {
            const auto column = line.firstColumn + (word.data() - line.symbols.data());
            costs.push_back(costWritten(word, line.number, column));
        }
    }
    return costs;
}

/// Gives the squares of the listed symbol their costs, in reading order.
void applyListedCosts(std::span<const SquareCost> costs, const CellTable& table, Reading& reading) {
    if (reading.costs.area() == 0)
        reading.costs = Grid<SquareCost>(table.rows(), table.cols(), 1);
    auto cost = costs.begin();
    for (const Point square : table.find(CostSymbols::listed, costs.size()))
        reading.costs[square] = *cost++;
    for (SymbolUse& symbol : reading.symbols)
        symbol.cost = symbol.name == "~" && symbol.role == Role::Cost ? 0 : symbol.cost;
}

/// One edition of the textbook marks the exits with X.
bool marksExitsWithX(const TextLayout& layout) {
    const Census& census = layout.census();
    return census['X'] > 0 && census['X'] <= 8 && census['X'] * 4 < census['+'] && census['G'] == 0;
}

} // namespace

std::string turtleCommentsIn(std::string_view text) {
    std::string comments;
    for (std::size_t at = text.find(';'); at < text.size(); at = text.find(';', at)) {
        const std::size_t before = at == 0 ? nowhere : text.find_last_not_of(" \t", at - 1);
        const bool beginsLine = before == nowhere || text[before] == '\n' || text[before] == '\r';
        const std::string_view line = text.substr(at, text.find_first_of("\r\n", at) - at);
        const TextLine head{line.substr(0, 200)};
        const auto givesCost = [&](const LegendEntry& entry) {
            return entry.role == Role::Cost && entry.name.size() == 1 && entry.saysCost;
        };
        if (beginsLine && !readDirectives({&head, 1}).any() &&
            std::ranges::none_of(legendOn(head, {}), givesCost))
            comments.append(line).push_back('\n');
        at += line.size();
    }
    return comments;
}

std::optional<TextLayout> layoutIfSaved(const Text& text) {
    // In a trace, blanks stand for what comes before each line.
    std::vector<TextLine> lines(text.lines().begin(), text.lines().end());
    const std::size_t indent = lines.front().symbols.find_first_not_of(' ');
    for (TextLine& line : lines)
        line.dropFirst(std::min(indent, line.symbols.find_first_not_of(' ')));
    const auto top = std::ranges::find_if(
        lines, [](const TextLine& line) { return !line.symbols.starts_with(';'); });
    const Lines remarks(lines.begin(), top);
    const Lines rows(top, lines.end());
    const auto isEven = [&](const TextLine& row) {
        return !row.symbols.empty() && row.symbols.size() == top->symbols.size() && row[0] != ' ';
    };
    if (rows.empty() || !std::ranges::all_of(rows, isEven) || top->symbols.find(' ') != nowhere ||
        rows.back().symbols.find(' ') != nowhere)
        return std::nullopt;

    FileLegend legend;
    std::string symbols = "+ .SG23456789";
    for (const TextLine& remark : remarks) {
        for (const LegendEntry& entry : legendOn(remark, text.alphabet())) {
            if (entry.saysCost && entry.name.size() == 1) {
                legend.push_back(entry);
                symbols += entry.name;
            }
        }
    }
    const Directives directives = readDirectives(remarks);
    if (!directives.costLists.empty())
        symbols += CostSymbols::listed;
    TextLayout layout(text, remarks, rows, std::move(legend));
    const Census& census = layout.census();
    const bool isTurtle =
        census.usesOnly(symbols) && (census['S'] > 0 || !directives.starts.empty());
    return isTurtle ? std::optional(std::move(layout)) : std::nullopt;
}

void readTurtle(const TextLayout& layout, Contest& contest) {
    Legend legend = {{Role::Wall, "+"},
                     {Role::Floor, " .-O"},
                     {Role::Cost, "123456789"},
                     {Role::Start, "S"},
                     {Role::Goal, "G"}};
    if (marksExitsWithX(layout))
        legend.assign('X', Role::Goal);
    const Directives directives = readDirectives(layout.remarks());
    const Census& census = layout.census();
    const std::vector<SquareCost> listed =
        census[CostSymbols::listed] > 0 ? costsIn(directives.costLists) : std::vector<SquareCost>();
    if (!listed.empty()) {
        if (listed.size() != census[CostSymbols::listed])
            throw Error("line {}: It lists {} for '~', which is on {}. Give each of those one.",
                        directives.costLists.front().number, counted(listed.size(), "cost"),
                        counted(census[CostSymbols::listed], "square"));
        legend.assign(CostSymbols::listed, Role::Cost);
        legend.setPrice(CostSymbols::listed, 1); // until the lists are read
    }
    const bool namesTerrain = std::ranges::any_of(layout.remarks(), [&](const TextLine& line) {
        return std::ranges::any_of(legendOn(line, layout.alphabet()), &LegendEntry::saysCost);
    });
    // Without a +, an O or a 1 is more likely some other format's wall.
    const bool looksRight =
        census['+'] > census['O'] / 8 || !listed.empty() || namesTerrain ||
        ((census['S'] > 0 || directives.any()) && census.usesOnly(" .SG23456789"));
    enterWith(legend, looksRight, layout, contest, [&](Reading& reading) {
        if (legend['X'] == Role::Goal && contest.options.goals.empty() &&
            contest.options.roles.empty())
            reading.notes.emplace_back("'X' was taken as the goal.", Remedy::CorrectGoal);
        if (!listed.empty() && contest.options.costs.count("~") == 0)
            applyListedCosts(listed, layout.characters(), reading);
        reading.starts.insert(reading.starts.end(), directives.starts.begin(),
                              directives.starts.end());
        reading.goals.insert(reading.goals.end(), directives.goals.begin(), directives.goals.end());
        reading.missingEnds = directives.noGoal ? MissingEnds::Refuse : MissingEnds::BorderExits;
        // Floor on the border is saved as dots.
        reading.hasMarks = census['-'] + census['O'] > 0 ||
                           census['.'] > openBorderSquares(reading.terrain).size();
        reading.style.thinWalls = directives.thinWalls;
        reading.keepsRemarks = true;
    });
}

} // namespace turtlemaze
