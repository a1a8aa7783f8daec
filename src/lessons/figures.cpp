#include "lessons/figures.hpp"

#include "loading/typed_values.hpp"
#include "replay/moment.hpp"
#include "search/searches.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <map>

namespace turtlemaze {

std::optional<std::string> SearchOnPage::count(const std::string& name) const {
    const Board& board = m_replay.board();
    const Recording& recording = m_replay.recording();
    const Trace& trace = recording.trace();
    if (isOneOf(name, {"moves", "cost"}) && !trace.solved())
        throw Error("This search finds no path, so it has no {}.", name);
    if (name == "cost")
        return spelled(trace.cost);
    const std::map<std::string, std::size_t> counts = {
        {"moves", trace.solved() ? trace.moves() : 0},
        {"steps", recording.lastStep()},
        {"peak", recording.peakLoad()},
        {"step", m_replay.step()},
        {"explored", board.explored},
        {"calls", board.calls},
        {"dead ends", board.deadEnds},
        {"depth", Moment{m_replay}.load()},
        {"waiting", Moment{m_replay}.load()}};
    return counts.contains(name) ? std::optional(grouped(counts.at(name))) : std::nullopt;
}

SquareFigures SearchOnPage::figuresOf(const std::string& typedSquare) const {
    const Point square = parseSquare("A figure", typedSquare);
    if (!m_replay.maze().contains(square) || m_replay.maze().isWall(square))
        throw Error("{} is no open square of this maze.", toString(square));
    return m_values->at(Moment{m_replay}, square);
}

static std::optional<Visit> nextWith(Event::Kind kind, Replay scout) {
    while (!scout.isAtEnd()) {
        scout.seek(scout.step() + 1);
        if (scout.latest().kinds.has(kind))
            return Visit{scout.latest().square, scout.step()};
    }
    return std::nullopt;
}

std::optional<Visit> SearchOnPage::findSquare(const std::string& name) const {
    const std::vector<OpenCall>& calls = m_replay.board().trail;
    const auto now = [&](std::optional<Point> square) {
        return square ? std::optional(Visit{*square, m_replay.step()}) : std::nullopt;
    };
    if (name == "start" || name == "turtle")
        return now(name == "start" ? m_replay.maze().start() : m_replay.board().turtle);
    if (name == "next")
        return m_replay.nextVisit();
    if (name == "next dead end" || name == "next path")
        return nextWith(name == "next path" ? Event::Path : Event::Dead, m_replay);
    if (name == "caller")
        return now(calls.size() > 1 ? std::optional(calls.end()[-2].square) : std::nullopt);
    if (name.starts_with("parent "))
        return now(figuresOf(name.substr(name.find(' '))).parent);
    throw Error("There is no figure called '{}'. The squares are start, turtle, next, next dead "
                "end, next path, caller and "
                "parent ROW,COL. The numbers are moves, cost, steps, peak, step, explored, calls, "
                "dead ends, depth, "
                "waiting, and order, g, h or f before ROW,COL. Put braces that are only text into "
                "`backticks`.",
                name);
}

Visit SearchOnPage::square(const std::string& name) const {
    if (count(name))
        throw Error("'{}' is a number, and a question is answered with a square, such as next.",
                    name);
    if (const std::optional<Visit> found = findSquare(name))
        return *found;
    throw Error("At step {}, this search has no '{}'.", m_replay.step(), name);
}

std::string SearchOnPage::figure(const std::string& name) const {
    if (std::optional<std::string> number = count(name))
        return std::move(*number);
    const std::size_t blank = name.find(' ');
    const std::optional<Value> value = valueNamed<Value>(name.substr(0, blank), valueNames);
    if (!value || blank == std::string::npos)
        return toString(square(name).square);
    if (const std::optional<double> number = figuresOf(name.substr(blank))[*value])
        return spelled(*number);
    throw Error("At step {}, this search has no '{}'.", m_replay.step(), name);
}

static const SearchOnPage& searchCalled(std::string_view name,
                                        const std::vector<SearchOnPage>& searches) {
    const Search* named = findSearch(name);
    for (std::size_t index = 0; index < searches.size(); ++index)
        if (name == std::to_string(index + 1) ||
            (named != nullptr && named->name == searches[index].replay().narration().name))
            return searches[index];
    throw Error("This page does not show a search called '{}'.", name);
}

/// So that (3, 4) is 3,4, and 1,000 is 1000.
static std::string comparable(std::string figure, bool isSquare) {
    std::erase_if(figure, [&](char sign) {
        return sign == ' ' || sign == '(' || sign == ')' || (sign == ',' && !isSquare);
    });
    return figure;
}

/// `inside` is what stands between the braces.
static std::string figureFor(std::string_view inside, const std::vector<SearchOnPage>& searches) {
    const std::size_t colon = inside.find(':');
    if (colon == std::string_view::npos && searches.size() > 1)
        throw Error("Searches are compared here, so say whose figure it is: {{{}: {}}}.",
                    searches.front().replay().narration().name, inside);
    const SearchOnPage& search = colon == std::string_view::npos
                                     ? searches.front()
                                     : searchCalled(trimmed(inside.substr(0, colon)), searches);
    inside.remove_prefix(colon + 1);
    const std::size_t sign = inside.find('=');
    const std::string name = lowercase(trimmed(inside.substr(0, sign)));
    std::string figure = search.figure(name);
    const std::string stated(sign == std::string_view::npos ? figure
                                                            : trimmed(inside.substr(sign + 1)));
    if (const bool isSquare = figure.starts_with('(');
        comparable(stated, isSquare) != comparable(figure, isSquare))
        throw Error("It states that {} is {}, but at step {} the search gives {}.", name, stated,
                    search.replay().step(), figure);
    return figure;
}

static void fillInSpan(std::string& text, const std::vector<SearchOnPage>& searches) {
    for (std::size_t open = 0; (open = text.find('{', open)) != std::string::npos;) {
        const std::size_t close = text.find('}', open);
        if (close == std::string::npos)
            throw Error("A figure begins with {{ here, and does not end on this line. Put a brace "
                        "that is only text into `backticks`.");
        const std::string figure =
            figureFor(std::string_view(text).substr(open + 1, close - open - 1), searches);
        text.replace(open, close - open + 1, figure);
    }
}

void fillInFigures(Paragraph& paragraph, const std::vector<SearchOnPage>& searches) {
    for (Span& span : paragraph) {
        try {
            if (span.style != Span::Code)
                fillInSpan(span.text, searches);
        } catch (const Error& failure) {
            failAtLine(span.line, failure.what());
        }
    }
}

} // namespace turtlemaze
