#include "formats/roles/roles.hpp"

#include "formats/roles/symbols.hpp"

namespace turtlemaze {

namespace {

/// Gives every symbol its role under one scheme, and says which of them it has guessed.
class RoleFinder {
public:
    RoleFinder(const Symbols& symbols, const ReadOptions& options)
        : m_symbols(symbols), m_options(options), m_legend(symbols.given) {}

    Reading read(const Scheme& scheme) {
        for (const Symbol wall : scheme.walls)
            makeWall(wall, scheme);
        if (scheme.numbersAreCosts)
            makeNumbersCosts();
        findEnds();
        assignTheRest(scheme);
        Reading reading = applyLegend(m_symbols.table, m_legend, {.roles = m_options.roles});
        reading.notes.insert(reading.notes.begin(), m_notes.begin(), m_notes.end());
        reading.numbersAreCosts = scheme.numbersAreCosts;
        reading.hasMarks = m_hasMarks;
        return reading;
    }

private:
    std::size_t count(Symbol symbol) const { return m_symbols.count(symbol); }
    std::string nameOf(Symbol symbol) const { return m_symbols.nameOf(symbol); }
    std::vector<Symbol> strangers() const { return m_legend.strangersIn(m_symbols.table.census()); }
    std::optional<Symbol> symbolWith(Role role) const {
        for (const Symbol symbol : m_symbols.table.census().symbols())
            if (m_legend[symbol] == role)
                return symbol;
        return std::nullopt;
    }

    /// A guess that the user has corrected is no longer one.
    void note(Symbol symbol, std::string_view role, Remedy remedy, bool isWarning = false) {
        if (!m_options.explains(m_symbols.spell(symbol)))
            m_notes.push_back(
                Diagnostic(fmt::format("{} was taken as {}.",
                                       m_symbols.table.alphabet().quote(symbol), role),
                           remedy)
                    .asWarning(isWarning));
    }

    void makeWall(Symbol wall, const Scheme& scheme) {
        m_legend.assign(wall, Role::Wall);
        const bool isEvident = m_symbols.looksOf(wall) == Looks::Wall &&
                               (m_symbols.hasPlainFloor() || scheme.numbersAreCosts);
        if (!isEvident && !m_options.wall && m_options.format != Format::Costs)
            note(wall, "the wall", Remedy::CorrectWall);
    }

    void makeNumbersCosts() {
        for (const Symbol symbol : strangers())
            if (m_symbols.numberOf(symbol) > 0)
                m_legend.assign(symbol, Role::Cost);
        if (m_options.format != Format::Costs)
            m_notes.emplace_back("Numbers were taken as the costs of their squares.");
    }

    void makeEnd(Symbol symbol, bool isStart, bool isGuess) {
        m_legend.assign(symbol, isStart ? Role::Start : Role::Goal);
        if (!isGuess || (isStart ? m_options.start.has_value() : !m_options.goals.empty()))
            return;
        // With both guessed, they may be the other way round.
        note(symbol, isStart ? "the start" : "the goal",
             isStart ? Remedy::CorrectStart : Remedy::CorrectGoal,
             std::exchange(m_guessedAnEnd, true));
    }

    /// The only two lone symbols, where no custom of their own says which is which.
    void findEndsByOrder() {
        std::vector<Symbol> lone = strangers();
        std::erase_if(lone, [&](Symbol one) {
            return count(one) > 1 || m_symbols.looksOf(one) == Looks::Floor ||
                   m_legend.priceOf(one) > 0;
        });
        std::ranges::sort(lone, {}, [&](Symbol symbol) { return nameOf(symbol); });
        if (symbolWith(Role::Start) || symbolWith(Role::Goal))
            return;
        if (const auto startsFirst =
                lone.size() == 2 ? orderOfEnds(nameOf(lone[0]), nameOf(lone[1])) : std::nullopt) {
            makeEnd(lone[*startsFirst ? 0 : 1], true, true);
            makeEnd(lone[*startsFirst ? 1 : 0], false, true);
        }
    }

    void findEnds() {
        findEndsByOrder();
        for (const bool hasPrice : {false, true})
            for (const auto& [isStart, isUsual, names] : endNames())
                for (const std::string_view name : names)
                    if (!symbolWith(isStart ? Role::Start : Role::Goal))
                        for (const Symbol symbol : strangers())
                            if (nameOf(symbol) == name &&
                                (m_legend.priceOf(symbol) > 0) == hasPrice &&
                                count(symbol) <= (hasPrice || (isStart && !isUsual) ? 1U : 2U) &&
                                (isUsual || !hasPrice))
                                makeEnd(symbol, isStart, !isUsual);
        if (!symbolWith(Role::Goal))
            findCrowdOfGoals();
    }

    /// Many of one goal's letter are goals beside a start in the same case. Else they may be
    /// terrain.
    void findCrowdOfGoals() {
        const std::optional<Symbol> start = symbolWith(Role::Start);
        const auto isSmall = [](Symbol letter) { return letter >= 'a' && letter <= 'z'; };
        for (const auto& [isStart, isUsual, names] : endNames()) {
            for (const Symbol symbol : strangers()) {
                const bool isFloor =
                    !m_symbols.isFew(symbol) && strangers().size() == 1 && count('1') == 0;
                if (isStart || std::ranges::count(names, nameOf(symbol)) == 0 || isFloor ||
                    m_legend.priceOf(symbol) > 0 ||
                    (!m_symbols.isFew(symbol) && nameOf(symbol) != "g"))
                    continue;
                const bool isEvident = isUsual && nameOf(symbol) != "b" &&
                                       (m_symbols.liesOnBorder(symbol) ||
                                        (start && isSmall(*start) == isSmall(symbol)));
                if (isEvident || m_symbols.unnamedCount(symbol) == 0)
                    makeEnd(symbol, false, false);
                else
                    m_legend.assignStray(symbol, Role::Goal);
                return;
            }
        }
    }

    /// Where walls are lines and the floor is blank, an underscore is as likely a line.
    bool mayBeLine(Symbol symbol) const {
        const std::optional<Symbol> wall = symbolWith(Role::Wall);
        return symbol == '_' && wall == '|' && count(' ') > count(symbol);
    }

    bool isPartOfWall(Symbol symbol) const {
        constexpr std::size_t leastFrame = 4; // its corners
        const std::optional<Symbol> wall = symbolWith(Role::Wall);
        const bool isLines = isLineWork(nameOf(symbol));
        const bool isFrame = count(symbol) >= leastFrame && m_symbols.liesOnBorder(symbol) &&
                             (isLines || m_symbols.looksOf(symbol) == Looks::Wall);
        return !m_options.wall && (isFrame || (isLines && wall && isLineWork(nameOf(*wall))));
    }

    /// Whether the user has named all its squares as ends. Among costs, a goal needs one too.
    bool isOnlyEnds(Symbol symbol, const Scheme& scheme) const {
        const bool isStart = m_options.start && m_symbols.table.contains(*m_options.start) &&
                             m_symbols.table[*m_options.start] == symbol && count(symbol) == 1;
        return isStart || (m_symbols.unnamedCount(symbol) == 0 &&
                           !(scheme.numbersAreCosts && m_symbols.numberOf(symbol)));
    }

    void assignTheRest(const Scheme& scheme) {
        for (const Symbol symbol : strangers())
            if (m_legend.priceOf(symbol) > 0)
                m_legend.assign(symbol, Role::Cost);
            else if (m_symbols.looksOf(symbol) == Looks::Floor && !mayBeLine(symbol))
                m_legend.assign(symbol, Role::Floor);
        std::vector<Symbol> strays;
        const std::vector<Symbol> rest = strangers();
        const bool needsFloor =
            (!m_symbols.hasPlainFloor() || !symbolWith(Role::Floor)) && !symbolWith(Role::Cost) &&
            !rest.empty() && (count(rest.front()) > mostStraySquares || !symbolWith(Role::Floor));
        for (const Symbol symbol : rest) {
            const bool isTheFloor =
                symbol == rest.front() && !(symbol == '#' && scheme.walls.empty()) &&
                (needsFloor || (symbol == '0' && (m_options.wall || m_symbols.hasTerrain())));
            if (!isTheFloor && isPartOfWall(symbol)) {
                m_legend.assign(symbol, Role::Wall);
                note(symbol, "wall", Remedy::CorrectRole);
            } else if (isTheFloor || isOnlyEnds(symbol, scheme)) {
                m_legend.assign(symbol, Role::Floor);
            } else {
                m_legend.assignStray(
                    symbol, m_symbols.numberOf(symbol).value_or(0) < 0 ? Role::Wall : Role::Floor);
                strays.push_back(symbol);
            }
        }
        const auto isMark = [&](Symbol symbol) { return isPathMark(m_symbols.spell(symbol)); };
        m_hasMarks = !strays.empty() && std::ranges::all_of(strays, isMark) &&
                     drawAPath(m_symbols.table, m_legend, strays);
        for (const Symbol symbol : m_hasMarks ? strays : std::vector<Symbol>()) {
            m_legend.assign(symbol, Role::Floor);
            note(symbol, "a solution drawn on the floor", Remedy::CorrectRole);
        }
    }

    const Symbols& m_symbols;
    const ReadOptions& m_options;
    Legend m_legend;
    std::vector<Diagnostic> m_notes;
    bool m_guessedAnEnd = false;
    bool m_hasMarks = false;
};

} // namespace

void guessRoles(const CellTable& table, const TextLayout& layout, Contest& contest, double merit,
                const std::vector<std::string>& notes) try {
    const auto complete = [&](Reading reading, const ReadOptions& options) {
        reading.notes.insert(reading.notes.begin(), notes.begin(), notes.end());
        return layout.complete(std::move(reading), options);
    };
    if (const std::optional<Reading> coded = contest.options.wall ||
                                                     contest.options.format == Format::Costs ||
                                                     !contest.options.costs.empty()
                                                 ? std::nullopt
                                                 : readWallCodes(table))
        return contest.enter(merit,
                             [&](const ReadOptions& options) { return complete(*coded, options); });
    const Symbols symbols(table, layout.legend(), contest.options);
    for (const Scheme& scheme : schemesFor(symbols, contest.options)) {
        contest.enter(merit + scheme.merit, [&](const ReadOptions& options) {
            Reading reading = complete(RoleFinder(symbols, options).read(scheme), options);
            if (options.roles.empty())
                objectTo(reading, table, layout, contest);
            return reading;
        });
    }
} catch (const Error& objection) {
    contest.object(objection); // another of the file's arrays may do
}

Reading findMarks(const CellTable& table, const FileLegend& said, const ReadOptions& options) {
    return RoleFinder(Symbols(table, said, options), options).read({});
}

} // namespace turtlemaze
