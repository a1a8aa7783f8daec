#include "formats/roles/questions.hpp"

#include "formats/layout/cells.hpp"
#include "formats/text/glyphs.hpp"

namespace turtlemaze {

namespace {

template <typename Test>
std::vector<std::string> quotedNames(const Reading& reading, Test test) {
    std::vector<std::string> names;
    for (const SymbolUse& symbol : reading.symbols)
        if (test(symbol))
            names.push_back(quotedSymbol(symbol.name));
    return names;
}

bool isWall(const SymbolUse& symbol) {
    return symbol.role == Role::Wall && !symbol.isStray;
}

bool isStray(const SymbolUse& symbol) {
    return symbol.isStray;
}

/// The options that make `contender` win over `all` the others.
Candidate candidateFor(const Contender& contender, std::span<const Contender> all,
                       const ReadOptions& given) {
    const Reading& reading = contender.reading;
    Candidate candidate{given};
    if (all.size() == 1)
        return candidate;
    const std::vector<std::string> walls = quotedNames(reading, isWall);
    candidate.meaning = walls.empty() ? "there is no wall"
                                      : fmt::format("{} {}", listed(walls),
                                                    walls.size() == 1 ? "is the wall" : "are wall");
    if (reading.numbersAreCosts) {
        candidate.options.format = Format::Costs;
        candidate.meaning =
            "numbers are costs" + (walls.empty() ? "" : ", and " + candidate.meaning);
        for (const SymbolUse& symbol : reading.symbols)
            if (isWall(symbol) && wholeNumberIn(symbol.name) > 0 && !given.explains(symbol.name))
                candidate.options.roles[symbol.name] = Role::Wall;
        return candidate;
    }
    if (std::ranges::any_of(all, [&](const Contender& other) {
            return other.format != contender.format && !other.reading.numbersAreCosts;
        })) {
        candidate.options.format = contender.format;
        candidate.meaning.insert(0,
                                 fmt::format("the {} format, in which ", nameOf(contender.format)));
    }
    if (walls.size() == 1 && !given.wall) {
        candidate.options.wall = std::ranges::find_if(reading.symbols, isWall)->name;
        return candidate;
    }
    for (const SymbolUse& symbol : reading.symbols)
        if (!symbol.isStray && symbol.role != Role::Cost && !given.explains(symbol.name))
            candidate.options.roles[symbol.name] = symbol.role;
    return candidate;
}

/// `base`, with a cost for each stray: its own number, or else one that is only an example.
Candidate withStraysAsCosts(Candidate base, const Reading& reading) {
    int example = 1;
    for (const SymbolUse& symbol : reading.symbols) {
        if (!symbol.isStray)
            continue;
        const int number = wholeNumberIn(symbol.name).value_or(0);
        const bool isCost = number >= 1 && number <= maxCost;
        base.options.costs[symbol.name] = isCost ? number : ++example;
        base.needsNumbers |= !isCost;
    }
    return base;
}

/// For a map in which nothing looks like a wall: that all its letters or signs are terrain.
std::optional<Candidate> allAsTerrain(const Reading& reading, const ReadOptions& given) {
    Candidate candidate{given, "there is no wall: all is terrain, with costs of your own", true};
    int example = 0;
    for (const SymbolUse& symbol : reading.symbols) {
        const Looks looks = looksOf(lowercase(symbol.name));
        if (numberIn(symbol.name) || symbol.name == "black" ||
            (isWall(symbol) && looks == Looks::Wall && lowercase(symbol.name) != "w"))
            return std::nullopt;
        if ((symbol.isStray || symbol.role <= Role::Floor) && looks != Looks::Floor &&
            !given.explains(symbol.name))
            candidate.options.costs[symbol.name] = ++example;
    }
    return given.wall || quotedNames(reading, isWall).empty() ? std::nullopt
                                                              : std::optional(candidate);
}

/// The things that the strays of `reading` may be.
std::vector<Candidate> withStraysExplained(const Candidate& base, const Reading& reading) {
    const std::vector<std::string> names = quotedNames(reading, isStray);
    const bool isOne = names.size() == 1;
    const auto saying = [&](Candidate candidate, std::string_view what) {
        candidate.meaning += fmt::format("{}{} {} {}", base.meaning.empty() ? "" : ", and ",
                                         names.size() > 4 ? "the others" : listed(names),
                                         isOne ? "is" : "are", what);
        return candidate;
    };
    const auto withRole = [&](Role role) {
        Candidate candidate = base;
        for (const SymbolUse& symbol : reading.symbols)
            if (symbol.isStray)
                candidate.options.roles[symbol.name] = role;
        return candidate;
    };
    const SymbolUse& commonest = *std::ranges::find_if(reading.symbols, isStray);
    std::vector<Candidate> candidates;
    if (isOne && commonest.role == Role::Goal)
        candidates.push_back(saying(withRole(Role::Goal), "a goal"));
    candidates.push_back(saying(withRole(Role::Floor), "floor"));
    candidates.push_back(saying(withRole(Role::Wall), "wall"));
    if (commonest.role == Role::Wall)
        std::swap(candidates.front(), candidates.back());
    if (!isOne || !isOneOf(commonest.name, {"0", "1"})) {
        const Candidate costly = withStraysAsCosts(base, reading);
        candidates.push_back(saying(costly, costly.needsNumbers ? "terrain, with costs of your own"
                                            : isOne             ? "a cost"
                                                                : "costs"));
    }
    return candidates;
}

std::string causeOfStrays(const Reading& reading) {
    std::vector<std::string> names;
    for (const SymbolUse& symbol : reading.symbols)
        if (symbol.isStray && names.size() < 6)
            names.push_back(
                fmt::format("{} ({})", quotedSymbol(symbol.name), counted(symbol.count, "square")));
    if (reading.strays() > std::ssize(names))
        names.push_back(grouped(reading.strays() - names.size()) + " more");
    return fmt::format("It does not say what {} {} for.", listed(names),
                       names.size() == 1 ? "stands" : "stand");
}

} // namespace

std::optional<Doubt> doubtAmong(std::span<const Contender> contenders, const ReadOptions& given) {
    const auto hasStrays = [](const Contender& one) {
        // Among costs even one such number would be made to cost 1, or a wall.
        return one.reading.straySquares() > mostStraySquares ||
               (one.reading.numbersAreCosts &&
                std::ranges::any_of(one.reading.symbols, [](const SymbolUse& symbol) {
                    return symbol.isStray && numberIn(symbol.name);
                }));
    };
    if (const Contender& leader = contenders.front();
        !leader.reading.misgiving.empty() && !given.format) {
        Candidate candidate{given, "read it so all the same"};
        candidate.options.format = leader.format;
        return Doubt{leader.reading.misgiving, {candidate}};
    }
    if (contenders.size() == 1 && !hasStrays(contenders.front()))
        return std::nullopt;
    Doubt doubt{std::ranges::all_of(contenders, hasStrays)
                    ? causeOfStrays(contenders.front().reading)
                    : "It can be read in more than one way."};
    for (const Contender& contender : contenders) {
        const Candidate base = candidateFor(contender, contenders, given);
        const Reading& reading = contender.reading;
        std::vector<Candidate> candidates =
            hasStrays(contender) ? withStraysExplained(base, reading) : std::vector{base};
        // With the full choice for the leader's strays, a rival's are the same over again.
        if (reading.numbersAreCosts && contenders.size() > 1)
            candidates.resize(1);
        else if (&contender != contenders.data())
            candidates.resize(
                std::min<std::size_t>(candidates.size(), hasStrays(contenders.front()) ? 1 : 2));
        std::ranges::move(candidates, std::back_inserter(doubt.candidates));
    }
    if (const std::optional<Candidate> terrain = allAsTerrain(contenders.front().reading, given)) {
        std::erase_if(doubt.candidates, [](const Candidate& one) { return one.needsNumbers; });
        doubt.candidates.push_back(*terrain);
    }
    return doubt;
}

Doubt doubtAboutWhichMaze(const std::vector<std::string>& places, const ReadOptions& given) {
    Doubt doubt{fmt::format("It holds {} mazes.", grouped(places.size()))};
    for (const std::string& place : places) {
        ReadOptions options = given;
        options.pick = doubt.candidates.size() + 1;
        doubt.candidates.push_back({options, fmt::format("maze {}: {}", options.pick, place)});
    }
    return doubt;
}

} // namespace turtlemaze
