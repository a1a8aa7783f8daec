#include "students/reading/loops.hpp"
#include "students/reading/readers.hpp"

namespace turtlemaze {

namespace {

struct Move {
    enum Spelling : std::uint8_t { Compass, UpDown, Word, Sign };

    Direction direction;
    Spelling spelling;
};
using Moves = std::vector<Move>;

/// The moves of a word such as "north", "N" or "NNEE"; none if it is another word.
Moves movesInWord(std::string_view word) {
    const std::string lower = lowercase(word);
    if (const std::optional<Direction> named = directionNamed(lower))
        return {{*named, Move::Word}};
    for (const Move::Spelling spelling : {Move::Compass, Move::UpDown}) {
        const std::string_view letters = spelling == Move::Compass ? "nswe" : "udlr";
        if (lower.find_first_not_of(letters) != std::string::npos)
            continue;
        Moves moves;
        for (const char letter : lower)
            moves.push_back({compassOrder[letters.find(letter)], spelling});
        // Short words such as "see" and "New" are English, unless they are in capitals.
        const bool isCapitals = std::ranges::all_of(word, [](char letter) { return letter < 'a'; });
        return isCapitals || word.size() == 1 || word.size() > 4 ? moves : Moves();
    }
    return {};
}

Moves movesInSigns(std::string_view signs, const Alphabet& alphabet) {
    // Alone, ">" is a prompt or the tip of "->".
    const bool isDrawn = signs.find_first_not_of("^v<> ,") == std::string_view::npos;
    const std::u32string_view arrows = isDrawn ? U"^v<>" : U"↑↓←→";
    Moves moves;
    for (const char sign : signs)
        if (isDrawn || static_cast<Symbol>(sign) >= 128)
            if (const std::size_t at = arrows.find(alphabet.characterOf(sign)); at < arrows.size())
                moves.push_back({compassOrder[at], Move::Sign});
    return moves;
}

/// The longest row of moves on a line. Several long words are several paths.
std::vector<Moves> pathsOn(std::string_view line, const Alphabet& alphabet) {
    constexpr std::size_t longWord = 5;
    std::vector<Moves> longWords;
    Moves longest;
    Moves row;
    for (const auto* at = line.begin(); at != line.end();) {
        const auto* begin = std::find_if(at, line.end(), isLetter);
        at = std::find_if_not(begin, line.end(), isLetter);
        if (begin == at)
            break;
        const Moves moves = movesInWord({begin, at});
        row.insert(row.end(), moves.begin(), moves.end());
        if (moves.size() >= longWord)
            keepFewOf(longWords, moves, 24);
        if (moves.empty() && row.size() > longest.size())
            longest.swap(row);
        if (moves.empty())
            row.clear();
    }
    if (longWords.size() > 1)
        return longWords;
    if (row.size() > longest.size())
        longest.swap(row);
    if (longest.empty())
        if (Moves drawn = movesInSigns(line.substr(line.rfind(':') + 1), alphabet);
            std::ranges::any_of(drawn, [](Move move) { return move.direction != Direction::East; }))
            longest = std::move(drawn);
    return {std::move(longest)};
}

/// Among moves that are spelled otherwise, an S or an E is the start or the end.
std::vector<Direction> directionsOf(const Moves& moves) {
    std::vector<Direction> directions;
    for (const Move& move : moves)
        if (const bool isAtEnd = &move == &moves.front() || &move == &moves.back();
            !isAtEnd || move.spelling != Move::Compass ||
            moves[moves.size() / 2].spelling == Move::Compass)
            directions.push_back(move.direction);
    return directions;
}

/// Whether a line that names no direction takes the last move back.
bool saysBack(std::string_view line) {
    bool says = false;
    forEachWord(line, [&](std::string_view word) { says |= beginsLike(word, {"back", "undo"}); });
    return says;
}

} // namespace

void readMoves(const Transcript& text, const Sections& sections, const Maze& maze,
               StudentOutput& output) {
    constexpr std::size_t mostPaths = 48;
    std::vector<SquareList> paths;
    const auto add = [&](const Moves& spelled, std::size_t first, std::size_t last) {
        std::vector<Direction> moves = directionsOf(spelled);
        const bool isMenu = moves.size() == 4 && std::ranges::is_permutation(moves, compassOrder);
        const Topic own = topicOf(text[first]);
        const Topic topic = own == Topic::Unsaid ? topicAbove(text, first + 1) : own;
        if (isMenu || moves.size() < (topic == Topic::Path ? 1 : 2))
            return;
        // A recursion gives its moves as it returns, the last first.
        for (const bool isBackwards : {false, true}) {
            SquareList list{.place = sections.placeOf(first + 1, last + 1),
                            .topic = Topic::Path,
                            .squares = {maze.start()},
                            .statement = SquareList::OfMoves};
            for (std::size_t i = 0; i < moves.size() && maze.contains(list.squares.back()); ++i)
                list.squares.push_back(list.squares.back().neighbour(moves[i]));
            list.loop = loopInSquares(list.squares);
            const bool isWhole = first == last && trimmed(text[first]).size() == moves.size();
            list.isFirm = !isBackwards && moves.size() >= 4 && (topic == Topic::Path || isWhole);
            if (isBackwards)
                list.harmless.emplace_back("gives the last move first");
            keepFewOf(paths, std::move(list), mostPaths);
            std::ranges::reverse(moves);
        }
    };

    Moves column; // of lines with one move each, or of a list that is wrapped after its commas
    std::size_t top = 0;
    for (std::size_t index = 0; index <= text.size(); ++index) {
        const std::string_view line = index < text.size() ? text[index] : "";
        const std::vector<Moves> found =
            std::ranges::all_of(line, [](Symbol symbol) { return symbol < '<'; })
                ? std::vector<Moves>()
                : pathsOn(line, text.alphabet());
        const bool isWrapped =
            line.ends_with(',') || (!column.empty() && text[index - 1].ends_with(','));
        if (found.size() == 1 && (found[0].size() == 1 || (isWrapped && !found[0].empty()))) {
            top = column.empty() ? index : top;
            std::ranges::copy(found[0], std::back_inserter(column));
            continue;
        }
        if (!column.empty() && found.size() == 1 && found[0].empty() && saysBack(line)) {
            column.pop_back();
            continue;
        }
        if (!column.empty())
            add(std::exchange(column, {}), top, index - 1);
        for (const Moves& moves : found)
            if (!moves.empty())
                add(moves, index, index);
    }
    std::ranges::move(paths, std::back_inserter(output.lists));
}

} // namespace turtlemaze
