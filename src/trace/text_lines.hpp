#pragma once

#include "trace/text_form.hpp"

namespace turtlemaze {

/// One line of a trace's text, read word by word.
class TraceLine {
public:
    TraceLine(std::string_view text, std::size_t number) : m_rest(text), m_number(number) {}

    std::size_t number() const { return m_number; }
    std::string_view rest() const { return m_rest; }

    /// The word after the @, or nothing if the line is talk.
    std::optional<std::string_view> takeKeyword() {
        if (!m_rest.starts_with('@'))
            return std::nullopt;
        return m_keyword = takeWord().substr(1);
    }

    /// Empty at the end of the line.
    std::string_view takeWord() {
        const auto isBlank = [](char byte) { return byte == ' ' || byte == '\t'; };
        const auto* begin = std::ranges::find_if_not(m_rest, isBlank);
        const auto* end = std::find_if(begin, m_rest.end(), isBlank);
        m_rest = {end, m_rest.end()};
        return {begin, end};
    }

    /// Throws Error with `usage`, such as "a row and a column", if words are left.
    void expectEnd(std::string_view usage);

    template <typename... Values>
    [[noreturn]] void fail(fmt::format_string<Values...> message, Values&&... values) const {
        throw TraceFault(fmt::format(message, std::forward<Values>(values)...), m_number);
    }
    [[noreturn]] void failToRead(std::string_view usage) const;

private:
    std::string_view m_rest;
    std::string_view m_keyword;
    std::size_t m_number;
};

/// Calls `visit(TraceLine)` on each line that is not blank, whatever its line end.
template <typename Visit>
void forEachLine(std::string_view text, Visit visit) {
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::size_t length =
            std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; }) -
            text.begin();
        std::size_t kept = length;
        while (kept > 0 &&
               (text[kept - 1] == ' ' || text[kept - 1] == '\t' || text[kept - 1] == '\x1A'))
            --kept;
        if (kept > 0)
            visit(TraceLine(text.substr(0, kept), number));
        text.remove_prefix(
            std::min(text.size(), length + (text.substr(length).starts_with("\r\n") ? 2 : 1)));
    }
}

/// The kind that `keyword` names. Either return is a ReturnTrue.
inline std::optional<Event::Kind> kindNamed(std::string_view keyword) {
    const auto* word = std::ranges::find_if(eventWords, [&](std::string_view known) {
        // Most differ in their second letter, which spares a call for each.
        return known.size() == keyword.size() && keyword.size() > 1 && known[1] == keyword[1] &&
               known == keyword;
    });
    if (word == eventWords.end())
        return std::nullopt;
    return static_cast<Event::Kind>(word - eventWords.begin());
}

/// What a trace says of itself, and what kinds of event it has.
struct TraceHead {
    /// Throws Error for a line that is neither talk, nor an event, nor rightly part of a head.
    explicit TraceHead(std::string_view text);

    /// For events that do not come as one text. Show it each with note(), or set `kinds`.
    TraceHead() = default;
    /// Takes in what kind of event `line` holds, if any.
    void note(TraceLine line);

    /// Throws Error if it is a saved trace, and has no end.
    void expectWhole() const;

    std::string search;
    Rules rules;
    std::optional<FrontierShape> shape;
    std::string maze;
    std::vector<Mishap> mishaps;
    bool isRetold = false;
    EventKinds kinds;
    bool hasRanks = false;
    bool hasVersion = false;
    bool hasEnd = false;
    CutOff cutOff = CutOff::No;
    std::size_t lastLine = 0;

private:
    /// `rest` is what follows the event's word.
    void noteEvent(Event::Kind kind, const TraceLine& rest);
};

} // namespace turtlemaze
