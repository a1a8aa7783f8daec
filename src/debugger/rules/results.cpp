#include "debugger/rules/results.hpp"

#include <algorithm>

namespace turtlemaze {

namespace {

struct Token {
    const CodeLine* line;
    std::string_view text;
};

/// For each recursive call, the token that joins it to what comes before it in its statement.
std::vector<std::pair<const CodeLine*, Token>> linksIn(const Function& search) {
    std::vector<std::pair<const CodeLine*, Token>> links;
    Token last{};
    for (const CodeLine* line : search.lines) {
        last = line->opening == line ? Token{line, ""} : last;
        for (std::size_t at = 0; at < line->tokens.size(); ++at) {
            const std::string& token = line->tokens[at];
            if (token == search.name && at + 1 < line->tokens.size() && line->tokens[at + 1] == "(")
                links.emplace_back(line, last);
            if (!isOneOf(token, {"(", "\\", ".", "self", "this", "->"}))
                last = {line, token};
        }
    }
    return links;
}

/// The return statement that a call whose value was not seen must have ended on.
const CodeLine* returnOf(const CallOutcome& outcome, const Case& given) {
    const CodeLine* from = given.search.lineNumbered(outcome.lastMarkLine);
    if (from == nullptr) {
        const Stay stay{outcome.square, outcome.ground};
        from = outcome.ground == Ground::Goal ? Blame(given).testFor(stay, {Theme::Goal})
               : outcome.ground == Ground::Wall
                   ? Blame(given).testFor(stay, {Theme::Wall, Theme::Open})
               : outcome.ground == Ground::Visited
                   ? Blame(given).testFor(stay, {Theme::Crumb, Theme::Open})
                   : nullptr;
    }
    for (const CodeLine* line : given.search.lines) {
        const auto isOnTheWay = [&] {
            return line == from || line->isWithin(*from) ||
                   (line->enclosing != nullptr && from->isWithin(*line->enclosing) &&
                    !line->isTest());
        };
        if (from != nullptr && line->number >= from->number && line->has({"return"}) &&
            isOnTheWay())
            return line;
    }
    return nullptr;
}

} // namespace

std::optional<Misreading> misreadingOf(const CallOutcome& outcome, std::span<const int> ranSince,
                                       const CodeLine* next, const Case& given) {
    const Function& search = given.search;
    const bool succeeded = outcome.reachedGoal;
    if (const CodeLine* end = given.seen.isWitnessed ? nullptr : returnOf(outcome, given);
        end != nullptr &&
        (end->has({succeeded ? "false" : "true"}) || (end->negates() && !end->isTest())))
        return Misreading{succeeded ? Mistake::FalseFailure : Mistake::FalseSuccess, end};

    const auto links = linksIn(search);
    auto own = std::ranges::find(links, outcome.site, [](const auto& link) { return link.first; });
    if (own == links.end())
        return std::nullopt;
    own += std::min<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(outcome.nthOnLine),
                                    links.end() - own - 1);
    const auto following = own + 1 != links.end() ? own + 1 : own;
    const auto isAnd = [](const auto& link) {
        return isOneOf(link.second.text, {"and", "&&", "&"});
    };
    const bool isDropped = isOneOf(own->second.text, {"", ")", ":", "else", ";"}) ||
                           (own->second.text == "==" && !own->first->isTest());
    if (isOneOf(own->second.text, {"not", "!"}) || (succeeded && isDropped))
        return Misreading{Mistake::ResultIgnored, own->first};
    for (const auto link : {following, own})
        if (isAnd(*link) && (link != own || !link->first->isTest()) &&
            (link->first->opening == own->first->opening || !link->first->isTest()))
            return Misreading{Mistake::ResultIgnored, link->second.line};
    if (!succeeded && own->second.text == "return" && following != own &&
        following->first->opening != own->first->opening)
        return Misreading{Mistake::StopsEarly, own->first};

    const CodeLines body = own->first->isTest() ? search.bodyOf(*own->first) : CodeLines();
    const auto heeds = [](const CodeLine* line) { return leaves(*line) || line->has({"="}); };
    if (succeeded && !body.empty() && std::ranges::none_of(body, heeds))
        return Misreading{Mistake::NotReturned, body.back()};
    const CodeLine* test =
        Blame(given).lastTestIn(ranSince.first(std::min<std::size_t>(ranSince.size(), 2)));
    const CodeLines block = test != nullptr ? search.bodyOf(*test) : CodeLines();
    const auto nextLink =
        std::ranges::find(links, next, [](const auto& link) { return link.first; });
    const bool overwrites =
        succeeded && nextLink != links.end() && nextLink->second.text == "=" && !next->isTest();
    // A test that has kept another call from being made has done its work.
    const bool hasGuardedOther = next != nullptr && test != nullptr && !next->isWithin(*test) &&
                                 std::ranges::any_of(links, [&](const auto& link) {
                                     return link.first == test || link.first->isWithin(*test);
                                 });
    if (overwrites &&
        (test != nullptr ? hasGuardedOther : next->enclosing == own->first->enclosing))
        return Misreading{Mistake::ResultOverwritten, next};
    if (test != nullptr && test->opening != own->first->opening &&
        (next != nullptr || !succeeded)) {
        const bool isIdle = succeeded && !block.empty() && block.back() != next &&
                            std::ranges::count(ranSince, block.back()->number) > 0;
        return isIdle ? Misreading{Mistake::NotReturned, block.back()}
                      : Misreading{Mistake::ResultIgnored, test};
    }
    return std::nullopt;
}

} // namespace turtlemaze
