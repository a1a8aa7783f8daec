#include "trace/text_lines.hpp"

namespace turtlemaze {

namespace {

/// Enough of a word to know it by, however long it is.
std::string_view shortened(std::string_view word) {
    return word.substr(0, 24);
}

bool hasThirdWord(TraceLine line) {
    line.takeWord();
    line.takeWord();
    return !line.takeWord().empty();
}

void readVersion(TraceLine& line) {
    const std::optional<std::int64_t> version = parseInteger(line.takeWord());
    if (!version || *version < 1)
        line.failToRead("the number of the format");
    if (*version > traceVersion)
        line.fail("This trace is in format version {}, and this turtlemaze reads up to {}. Open "
                  "it with a newer one.",
                  *version, traceVersion);
    line.expectEnd("the number of the format");
}

void readRule(TraceLine& line, Rules& rules) {
    constexpr std::string_view usage =
        "a rule and its value, such as order NSWE, mark pop or ties last";
    const std::string_view rule = line.takeWord();
    const std::string_view value = line.takeWord();
    if (const std::optional<Order> order = parseOrder(value); rule == "order" && order)
        rules.order = *order;
    else if (rule == "mark" && isOneOf(value, {"pop", "push"}))
        rules.marking = value == "pop" ? Marking::OnPop : Marking::OnPush;
    else if (rule == "ties" && isOneOf(value, {"last", "first"}))
        rules.ties = value == "last" ? Ties::Last : Ties::First;
    else if (const auto crumbs = valueNamed<Breadcrumbs>(value, breadcrumbsNames);
             rule == "breadcrumbs" && crumbs)
        rules.breadcrumbs = *crumbs;
    else if (rule == "diagonals" && isOneOf(value, {"on", "off"}))
        rules.diagonals = value == "on";
    else if (rule == "heuristic" && valueNamed<Metric>(value, metricNames))
        rules.heuristic = valueNamed<Metric>(value, metricNames);
    else if (const double weight = parseReal(value).value_or(-1);
             rule == "weight" && weight >= 0 && weight <= greatestWeight)
        rules.weight = weight;
    else
        line.failToRead(usage);
    line.expectEnd(usage);
}

FrontierShape readShape(TraceLine& line) {
    const auto* word = std::ranges::find(shapeWords, trimmed(line.rest()), &ShapeWord::name);
    if (word == shapeWords.end())
        line.failToRead(listed(namesOf(shapeWords), "or"));
    return word->shape;
}

Mishap readMishap(TraceLine& line) {
    const auto kind = valueNamed<Mishap::Kind>(line.takeWord(), mishapNames);
    const std::string_view where = line.takeWord();
    if (!kind || !isOneOf(where, {"inside", "outside"}))
        line.failToRead("a kind such as crashed, then inside or outside, then a sentence");
    return {*kind, printable(trimmed(line.rest())), where == "inside"};
}

// The name goes into the names of exported files.
std::string readSearchName(TraceLine& line) {
    std::string name = lowercase(trimmed(line.rest()));
    if (name.empty() || name != shortened(name) ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos)
        line.failToRead("a short name of letters and digits");
    return name;
}

/// Gathers a maze's rows, with blanks for all else, so that a reader's messages give the right
/// place.
class MazeRows {
public:
    void add(const TraceLine& line, std::string& maze) {
        const std::string_view row =
            line.rest().substr(std::min<std::size_t>(1, line.rest().size()));
        if (!row.starts_with(';') &&
            std::exchange(m_width, row.size()).value_or(row.size()) != row.size())
            line.fail("This row of the maze is not as long as the one before it, so the trace is "
                      "damaged. Export it again.");
        if (!maze.empty() && line.number() != m_lastLine + 1)
            line.fail("This row stands apart from the rest of the maze, so the trace is damaged. "
                      "Export it again.");
        maze.append(line.number() - std::exchange(m_lastLine, line.number()), '\n');
        maze.append(std::string_view("@maze ").size(), ' ').append(row);
    }

private:
    std::size_t m_lastLine = 1;
    std::optional<std::size_t> m_width;
};

} // namespace

void TraceLine::expectEnd(std::string_view usage) {
    if (!takeWord().empty())
        failToRead(usage);
}

void TraceLine::failToRead(std::string_view usage) const {
    fail("@{} must be followed by {}, and nothing else. Correct the line.", m_keyword, usage);
}

TraceHead::TraceHead(std::string_view text) {
    MazeRows rows;
    bool isFirst = true;

    forEachLine(text, [&](TraceLine line) {
        lastLine = line.number();
        const std::optional<std::string_view> keyword = line.takeKeyword();
        if (!keyword)
            return;
        if (hasEnd)
            line.fail("This comes after the trace's @end. Keep one trace to a file.");
        if (const std::optional<Event::Kind> kind = kindNamed(*keyword)) {
            noteEvent(*kind, line);
        } else if (keyword == "turtlemaze" && isFirst) {
            readVersion(line);
            hasVersion = true;
        } else if (keyword == "turtlemaze") {
            line.fail("A second trace begins here. Keep one trace to a file.");
        } else if (keyword == "search") {
            search = readSearchName(line);
        } else if (keyword == "rule") {
            readRule(line, rules);
        } else if (keyword == "frontier") {
            shape = readShape(line);
        } else if (keyword == "maze") {
            rows.add(line, maze);
        } else if (keyword == "retold") {
            isRetold = true;
        } else if (keyword == "ending") {
            mishaps.push_back(readMishap(line));
        } else if (keyword == "end") {
            hasEnd = true;
            cutOff = valueNamed<CutOff>(trimmed(line.rest()), cutOffNames).value_or(CutOff::No);
        } else if (!isOneOf(*keyword, {"line", "say", "local"})) {
            line.fail("There is no event called @{}. The events are call, return, push, pop, mark, "
                      "dead, path, unmark, move, cut, scan, line, local and say.",
                      shortened(*keyword));
        }
        isFirst = false;
    });
}

void TraceHead::note(TraceLine line) {
    if (const std::optional<Event::Kind> kind = kindNamed(line.takeKeyword().value_or("")))
        noteEvent(*kind, line);
}

void TraceHead::noteEvent(Event::Kind kind, const TraceLine& rest) {
    kinds.add(kind);
    hasRanks = hasRanks || (kind == Event::Push && hasThirdWord(rest));
}

void TraceHead::expectWhole() const {
    if (!hasEnd && (!maze.empty() || (hasVersion && !kinds.hasAny(EventKinds::all()))))
        TraceLine({}, lastLine)
            .fail("The trace is cut short here: a saved one ends with @end. Copy or export it "
                  "again.");
}

bool holdsEvents(std::string_view text) {
    for (std::size_t at = text.find('@'); at != std::string_view::npos;
         at = text.find('@', at + 1)) {
        if (at > 0 && text[at - 1] != '\n' && text[at - 1] != '\r')
            continue;
        const std::string_view opening = shortened(text.substr(at + 1));
        if (const std::string_view word = opening.substr(0, opening.find_first_of(" \t"));
            kindNamed(word) || word == "turtlemaze")
            return true;
    }
    return false;
}

std::string mazeInTrace(std::string_view text) {
    TraceHead head(text);
    // Once events follow, the maze is whole, and an earlier fault among them is the one to name.
    if (!head.kinds.hasAny(EventKinds::all()))
        head.expectWhole();
    return std::move(head.maze);
}

} // namespace turtlemaze
