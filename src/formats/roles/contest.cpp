#include "formats/roles/contest.hpp"

#include "formats/roles/legend.hpp"

namespace turtlemaze {

/// A reading that is fewer points behind the leader than this is about as plausible.
constexpr double closeBehind = 1.5;

/// How many of the user's roles make a wall of what `reading` leaves open, or the reverse.
static std::ptrdiff_t wallsOverruled(const Reading& reading, const ReadOptions& options) {
    return std::ranges::count_if(reading.symbols, [&](const SymbolUse& symbol) {
        const auto given = options.roles.find(symbol.name);
        return given != options.roles.end() && !symbol.isStray &&
               (given->second == Role::Wall) != (symbol.role == Role::Wall);
    });
}

/// Whether no flag could tell them apart, or none need.
static bool areInterchangeable(const Contender& a, const Contender& b) {
    const Grid<Terrain>& terrain = a.reading.terrain;
    if (terrain.rows() != b.reading.terrain.rows() || terrain.cols() != b.reading.terrain.cols())
        return a.format == b.format && a.format != Format::Picture;
    return terrain == b.reading.terrain && a.reading.costs == b.reading.costs;
}

double Contest::scoreOf(Entry& entry) const {
    if (!entry.score)
        entry.score = entry.merit + likenessOf(entry.reading, options);
    return *entry.score;
}

void Contest::enter(double merit, const std::function<Reading(const ReadOptions&)>& read) {
    try {
        Entry entry{format, read(options.uncorrected()), merit};
        const bool hasItsSize = entry.reading.sizeIsRight.value_or(true);
        // Any text is a grid of some sort, so what a likelier format found to be no maze stays so.
        if (m_objection && m_objection->first != format &&
            (entry.reading.strays() > 0 || entry.reading.numbersAreCosts || !hasItsSize))
            return;
        if (!m_entries.empty() && scoreOf(entry) <= scoreOf(m_entries.front()) - closeBehind)
            return;
        if (!options.roles.empty())
            entry.corrected = read(options);
        const auto place = std::ranges::find_if(
            m_entries, [&](Entry& other) { return scoreOf(other) < scoreOf(entry); });
        if (place == m_entries.begin())
            m_isSettled = hasItsSize && std::ranges::none_of(entry.reading.symbols, isStrayWord);
        m_entries.insert(place, std::move(entry));
        while (m_entries.size() > 1 &&
               scoreOf(m_entries.back()) <= scoreOf(m_entries.front()) - closeBehind)
            m_entries.pop_back();
    } catch (const Error& objection) {
        object(objection);
    }
}

void Contest::object(const Error& objection) {
    if (!m_objection)
        m_objection.emplace(format, objection.diagnostic());
}

std::size_t Contest::pickAmong(std::vector<std::string> places) {
    m_places = std::move(places);
    if (options.pick > m_places.size())
        throw Error(Diagnostic(fmt::format("It has no maze {}.", options.pick), Remedy::PickAnother,
                               grouped(m_places.size())));
    return std::max<std::size_t>(1, options.pick) - 1;
}

std::optional<Doubt> Contest::doubtAboutPick() const {
    return mazesInFile() > 1 && options.pick == 0
               ? std::optional(doubtAboutWhichMaze(m_places, options))
               : std::nullopt;
}

std::vector<Contender> Contest::takeContenders() {
    const auto overruled = [&](const Entry& entry) {
        return wallsOverruled(entry.reading, options);
    };
    const std::ptrdiff_t fewest = overruled(*std::ranges::min_element(m_entries, {}, overruled));
    std::vector<Contender> contenders;
    for (Entry& entry : m_entries) {
        if (overruled(entry) > fewest)
            continue;
        Contender next{entry.format, std::move(entry.corrected ? *entry.corrected : entry.reading)};
        if (std::ranges::none_of(
                contenders, [&](const Contender& one) { return areInterchangeable(one, next); }))
            contenders.push_back(std::move(next));
    }
    return contenders;
}

Contest::Outcome Contest::finish() {
    if (m_entries.empty())
        throw m_objection ? Error(m_objection->second)
                          : Error("{} {}", readsAsText, howToDrawAMaze);
    if (options.pick > mazesInFile())
        throw Error("It holds only one maze, so there is no maze {} to pick.", options.pick);
    std::vector<Contender> contenders = takeContenders();
    std::optional<Doubt> doubt = doubtAboutPick();
    if (!doubt)
        doubt = doubtAmong(contenders, options);
    return {std::move(contenders.front()), std::move(doubt)};
}

} // namespace turtlemaze
