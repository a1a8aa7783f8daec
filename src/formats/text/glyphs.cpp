#include "formats/text/glyphs.hpp"

#include "support/words.hpp"

#include <algorithm>

namespace turtlemaze {

static bool isAmong(std::string_view name, std::u32string_view characters,
                    std::initializer_list<std::string_view> words) {
    const std::u32string decoded = decodeUtf8(name);
    return decoded.size() == 1 ? characters.find(decoded) < characters.size()
                               : isOneOf(name, words);
}

bool isLineWork(std::string_view name) {
    return isOneOf(name, {"+", "-", "|"}) || (name.size() == 3 && name >= "─" && name <= "╿");
}

Looks looksOf(std::string_view name) {
    if (isAmong(name, U" ._·∙•░□⬜◻▫",
                {"path", "floor", "open", "empty", "free", "none", "null", "nan"}))
        return Looks::Floor;
    if (isAmong(name, U"#x%*+@w=&[█▓▒■▇▉⬛◼▪🧱＃",
                {"wall", "block", "blocked", "-1"}) ||
        (isLineWork(name) && name != "-"))
        return Looks::Wall;
    return Looks::Neutral;
}

bool isPathMark(std::string_view name) {
    return isAmong(name, U"*.oOxX+-@^v<>·•←↑→↓", {});
}

const std::vector<EndNames>& endNames() {
    static const std::vector<EndNames> all = {
        {true, true, {"s", "start", "a"}},
        {false, true, {"g", "goal", "f", "finish", "e", "end", "exit", "b"}},
        // Only once the goal is settled can E mean "entry" and B "begin".
        {true, false, {"p", "@", "2", "o", "m", "r", "i", "b", "e", "3", "^", ">", "<", "v"}},
        {true, false, {"🐢", "🐭", "🟢", "🟩"}},
        {false, false, {"3", "9", "2", "x", "t", "d", "z", "$", "*", "!", "c", "o", "4", "5"}},
        {false, false, {"🏁", "🧀", "🔴", "🟥"}}};
    return all;
}

bool isEndName(std::string_view name) {
    return std::ranges::any_of(
        endNames(), [&](auto& ends) { return std::ranges::count(ends.names, name) > 0; });
}

std::optional<bool> orderOfEnds(const std::string& first, const std::string& second) {
    if (first + second == "ad") // "départ" and "arrivée"
        return false;
    if (first + second == "is") // "inicio" and "salida"
        return true;
    const bool areUnknown = !isEndName(first) && !isEndName(second) &&
                            (isAsciiLetter(first.front()) || isAsciiDigit(first.front()));
    return areUnknown || isOneOf(first + second, {"ex", "xy", "12"}) ? std::optional(true)
                                                                     : std::nullopt;
}

Arms armsOf(char32_t character) {
    const auto in = [&](std::u32string_view all) { return all.find(character) < all.size(); };
    const bool isUpright = in(U"|│┃║┆┊");
    const bool isFlat = in(U"-_=─━═┄┈—–");
    const bool isCross = in(U"┼╋╬");
    return {isUpright || isCross || in(U"└┘├┤┴╵╰╯┗┛┣┫┻╹╚╝╠╣╩"),
            isUpright || isCross || in(U"┌┐├┤┬╷╭╮┏┓┣┫┳╻╔╗╠╣╦"),
            isFlat || isCross || in(U"┐┘┤┬┴╴╮╯┓┛┫┳┻╸╗╝╣╦╩"),
            isFlat || isCross || in(U"┌└├┬┴╶╭╰┏┗┣┳┻╺╔╚╠╦╩")};
}

} // namespace turtlemaze
