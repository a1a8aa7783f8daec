#include "formats/roles/symbols.hpp"

namespace turtlemaze {

namespace {

/// Points for a symbol as the wall. Looks beat any border but a nearly whole one.
namespace wallPoints {
constexpr double wholeBorder = 3;     // most mazes are walled in
constexpr double looksLikeWall = 2.5; // such as X or *
constexpr double isSolid = 4;         // # and the blocks, unless something else walls them in
constexpr double commonest = 0.5;     // decides only where the others do not
constexpr double isOne = 0.3;         // the commoner custom in a matrix, to break a tie
constexpr double onesAllRound = 5;    // that custom and a whole border outweigh having no path
constexpr double dotsAmongSpaces = 1; // people draw with dots, and hardly with spaces
constexpr double blankGround = -2;    // round a track, which is always walled in
constexpr double trackHasPath = -3;   // and always joins its ends, so neither is evidence
} // namespace wallPoints

/// Points for numbers as costs, and against that where they look more like codes.
namespace costPoints {
constexpr double mostlyZeros = -4;   // then zeros are the floor, unless they wall the maze in
constexpr double zerosLead = -1;     // the same, less surely
constexpr double shortCount = -1.5;  // 0, 1, 2, 3 is how kinds of square are numbered
constexpr double zerosAreOpen = -2;  // the convention has them walls
constexpr double skipsNumbers = 2;   // as 1 and 5 do, where codes would count up
constexpr double eachKind = 0.5;     // for each number beyond three: codes are few
constexpr double numberAsFrame = -2; // which takes back the points for being walled in
} // namespace costPoints

class SchemeFinder {
public:
    SchemeFinder(const Symbols& symbols, const ReadOptions& options)
        : m_symbols(symbols), m_options(options) {
        if (options.wall)
            m_namedWall = wallSymbolIn(symbols.table, *options.wall);
        for (const Symbol symbol : symbols.open()) {
            const double number = symbols.numberOf(symbol).value_or(0);
            if (number > 0 && number != 1 && std::isfinite(number) && symbol != m_namedWall &&
                !options.roles.contains(symbols.spell(symbol))) {
                m_costs.push_back(symbol);
                m_costlySquares += symbols.unnamedCount(symbol);
            }
        }
    }

    std::vector<Scheme> find() const {
        if (m_options.format == Format::Costs)
            return {{conventionalWalls(true), true}};
        if (!mayHaveCosts())
            return wallSchemes();
        std::vector<Scheme> schemes = costSchemes();
        const bool hasFractions = std::ranges::any_of(m_costs, [&](Symbol symbol) {
            const double number = *m_symbols.numberOf(symbol);
            return number != std::floor(number) || number > maxCost;
        });
        // Numbers can only be codes where one could be the wall or the floor, and there are few.
        constexpr std::size_t mostCodes = 4;
        const bool lacksWall = conventionalWalls(false).empty() && !isWallGiven();
        if (!hasFractions && ((has('0') && m_symbols.count('0') > mostStraySquares) ||
                              (lacksWall && m_costs.size() <= mostCodes)))
            std::ranges::move(wallSchemes(), std::back_inserter(schemes));
        return schemes;
    }

private:
    bool has(Symbol symbol) const { return std::ranges::count(m_symbols.open(), symbol) > 0; }

    bool isWallGiven() const {
        return m_namedWall ||
               std::ranges::any_of(m_symbols.table.census().symbols(),
                                   [&](Symbol one) { return m_symbols.given[one] == Role::Wall; });
    }

    bool knowsStart() const { return m_options.start || has('S') || has('s'); }
    bool knowsGoal() const {
        return !m_options.goals.empty() ||
               std::ranges::any_of(std::string_view("GgEeFf"),
                                   [&](Symbol one) { return has(one); });
    }

    /// A number or two may be the ends, unless those are known, or the floor is made of ones.
    bool mayHaveCosts() const {
        const bool hasWall = isWallGiven() || !conventionalWalls(false).empty();
        const bool hasFloorOfOnes = has('1') && !m_symbols.hasPlainFloor();
        return m_costlySquares > mostStraySquares ||
               (m_costlySquares > 0 && !has('0') &&
                (hasFloorOfOnes ? hasWall || knowsStart() : hasWall && (has('S') || has('s'))));
    }

    double meritOf(Symbol wall) const {
        if (isOneOf(m_symbols.nameOf(wall), {"1", "true"}))
            return m_symbols.borderShare(wall) == 1 ? wallPoints::onesAllRound : wallPoints::isOne;
        if (isOneOf(m_symbols.nameOf(wall), {"#", "█", "⬛"}) && m_symbols.count(wall) > 1 &&
            m_symbols.borderShare(wall) > 0.15)
            return wallPoints::isSolid;
        return m_symbols.looksOf(wall) == Looks::Wall && m_symbols.count(wall) > 1
                   ? wallPoints::looksLikeWall
                   : 0;
    }

    bool couldBeEnd(Symbol symbol) const {
        return isEndName(m_symbols.nameOf(symbol)) && m_symbols.count(symbol) == 1 &&
               !(knowsStart() && knowsGoal());
    }

    Symbol likeliestOf(const std::vector<Symbol>& walls) const {
        return *std::ranges::max_element(walls, {}, [&](Symbol symbol) {
            return wallPoints::wholeBorder * m_symbols.borderShare(symbol) + meritOf(symbol) +
                   (symbol == walls.front() ? wallPoints::commonest : 0);
        });
    }

    /// What is wall in a table of costs: a negative number, inf and a wall's symbol. With `areAll`
    /// that is every such symbol, and 0 too.
    std::vector<Symbol> conventionalWalls(bool areAll) const {
        std::vector<Symbol> walls;
        std::vector<Symbol> signs;
        for (const Symbol symbol : m_symbols.open()) {
            const std::optional<double> number = m_symbols.numberOf(symbol);
            if (number && (*number < 0 || std::isinf(*number) || (areAll && *number == 0)))
                walls.push_back(symbol);
            else if (m_symbols.looksOf(symbol) == Looks::Wall && (areAll || !couldBeEnd(symbol)))
                (areAll ? walls : signs).push_back(symbol);
        }
        if (m_namedWall)
            walls.push_back(*m_namedWall);
        else if (!signs.empty() && !isWallGiven())
            walls.push_back(likeliestOf(signs));
        return walls;
    }

    double meritOfZeroAsWall() const {
        const CellTable& table = m_symbols.table;
        double highest = 0;
        for (const Symbol symbol : m_costs)
            highest = std::max(highest, *m_symbols.numberOf(symbol));
        const bool wallsIn = m_symbols.borderShare('0') > 0.8;
        const bool isMost =
            m_symbols.count('0') * 2 > static_cast<std::size_t>(table.rows()) * table.cols();
        return (highest <= 4 && !wallsIn ? costPoints::shortCount : 0) +
               (wallsIn                           ? 0
                : isMost                          ? costPoints::mostlyZeros
                : m_symbols.open().front() == '0' ? costPoints::zerosLead
                                                  : 0);
    }

    /// A number so high, or so placed, that it may stand for the wall.
    std::optional<Scheme> numberAsWall() const {
        for (const Symbol symbol : m_costs) {
            const std::string name = m_symbols.spell(symbol);
            const bool isFarAbove =
                (name == "255" || (name.size() > 1 && name.find_first_not_of('9') == nowhere)) &&
                std::ranges::all_of(m_costs, [&](Symbol other) {
                    return other == symbol ||
                           (other != Alphabet::otherNumber &&
                            5 * *m_symbols.numberOf(other) <= *m_symbols.numberOf(symbol));
                });
            if (symbol != Alphabet::otherNumber && m_symbols.borderShare(symbol) > 0.9)
                return Scheme{{symbol}, true, costPoints::numberAsFrame};
            if (isFarAbove)
                return Scheme{{symbol}, true};
        }
        return std::nullopt;
    }

    bool isZeroAnyDigit() const {
        constexpr std::size_t digitsAboveOne = 8;
        return m_costs.size() == digitsAboveOne && std::ranges::max(m_costs) == '9' &&
               m_symbols.count('0') * digitsAboveOne * 2 < m_costlySquares * 3;
    }

    /// Negative numbers that are too few to be the wall, beside one that is, may mark the ends. So
    /// they are left as strays.
    std::vector<Symbol> evidentWalls() const {
        std::vector<Symbol> walls = conventionalWalls(false);
        const auto isLone = [&](Symbol wall) {
            return m_symbols.numberOf(wall).value_or(0) < 0 &&
                   m_symbols.count(wall) <= mostStraySquares && wall != m_namedWall;
        };
        if (!std::ranges::all_of(walls, isLone))
            std::erase_if(walls, isLone);
        return walls;
    }

    std::vector<Scheme> costSchemes() const {
        const bool skipsNumbers = !has('2') && !has('9') && has('1');
        const double kinds = std::clamp(static_cast<double>(m_costs.size()) - 3, 0.0, 6.0);
        const Scheme plain{evidentWalls(), true,
                           has('0') ? 0
                                    : costPoints::eachKind * kinds +
                                          (skipsNumbers ? costPoints::skipsNumbers : 0)};
        const bool hasWall = !plain.walls.empty() || isWallGiven();
        if (!has('0') || m_namedWall) {
            std::optional<Scheme> rival = hasWall ? std::nullopt : numberAsWall();
            if (rival)
                rival->merit += plain.merit;
            return rival ? std::vector{plain, *rival} : std::vector{plain};
        }
        // Beside another wall, or among all ten digits, 0 may be just the lowest cost: a stray.
        const bool isLone = m_symbols.count('0') <= mostStraySquares;
        if ((hasWall || isZeroAnyDigit()) && !isLone)
            return {plain};
        Scheme zeros{plain.walls, true, meritOfZeroAsWall()};
        zeros.walls.push_back('0');
        const bool mayMarkEnds = isLone && !knowsStart();
        return {zeros, {plain.walls, true, hasWall || mayMarkEnds ? 0 : costPoints::zerosAreOpen}};
    }

    /// Where nothing but floor is drawn, the dots or the spaces may be the wall after all.
    std::vector<Scheme> schemesOfBareFloor() const {
        const std::size_t area =
            static_cast<std::size_t>(m_symbols.table.rows()) * m_symbols.table.cols();
        if (has('.') && has(' ') &&
            std::min(m_symbols.count('.'), m_symbols.count(' ')) * 10 > area)
            return {{{'.'}, false, wallPoints::dotsAmongSpaces}, {{' '}}};
        return {{}};
    }

    std::vector<Scheme> wallSchemes() const {
        if (isWallGiven())
            return {{m_namedWall ? std::vector{*m_namedWall} : std::vector<Symbol>()}};
        if (const std::vector<Symbol> walls = evidentWalls();
            has('1') && !has('0') && walls.size() == 1 && m_symbols.numberOf(walls.front()))
            return {{walls}}; // a table of costs that are all 1
        const bool hasFloor = m_symbols.hasPlainFloor() || m_symbols.hasTerrain();
        std::vector<Symbol> walls = m_symbols.open();
        std::erase_if(walls, [&](Symbol symbol) {
            const Looks looks = m_symbols.looksOf(symbol);
            const bool isMark = m_symbols.count(symbol) <= 2 || m_symbols.nameOf(symbol) == "g";
            // Beside terrain, a letter is more terrain, unless it walls the maze in.
            const bool isTerrain = m_symbols.hasTerrain() &&
                                   (meritOf(symbol) == 0 || m_symbols.numberOf(symbol)) &&
                                   m_symbols.borderShare(symbol) < 0.8;
            return looks == Looks::Floor || isTerrain || symbol == Alphabet::otherNumber ||
                   (looks == Looks::Neutral && isEndName(m_symbols.nameOf(symbol)) && isMark &&
                    (hasFloor || m_symbols.isFew(symbol)));
        });
        if (walls.empty())
            return schemesOfBareFloor();
        const Symbol likeliest = likeliestOf(walls);
        const bool isLikely = m_symbols.looksOf(likeliest) == Looks::Wall ||
                              (meritOf(likeliest) > 1 && m_symbols.open().size() > 1);
        const Scheme usual{{likeliest}, false, meritOf(likeliest)};
        const bool mayBeTrack = has(' ') && m_symbols.borderShare(likeliest) < 0.5;
        if (const int ends = mayBeTrack ? endsOnTrack(m_symbols.table, likeliest) : 0)
            return {usual,
                    {{' '},
                     false,
                     usual.merit + wallPoints::blankGround +
                         (ends == 2 ? wallPoints::trackHasPath : 0)}};
        if (hasFloor || (walls.size() == 1 && isLikely))
            return {usual};
        if (walls.size() == 1) // one kind of square is floor
            return {{}};
        walls.resize(2);
        if (isLikely && likeliest != walls.front())
            walls.back() = likeliest;
        return {{{walls[0]}, false, meritOf(walls[0])}, {{walls[1]}, false, meritOf(walls[1])}};
    }

    const Symbols& m_symbols;
    const ReadOptions& m_options;
    std::optional<Symbol> m_namedWall;
    std::vector<Symbol> m_costs; ///< the numbers that are neither 0 nor 1, and that nobody explains
    std::size_t m_costlySquares = 0;
};

} // namespace

std::vector<Scheme> schemesFor(const Symbols& symbols, const ReadOptions& options) {
    return SchemeFinder(symbols, options).find();
}

} // namespace turtlemaze
