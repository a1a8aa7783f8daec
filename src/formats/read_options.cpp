#include "formats/read_options.hpp"

namespace turtlemaze {

/// `word` as a shell takes it for one argument, and for nothing else.
static std::string shellWord(const std::string& word) {
    const auto isPlain = [](unsigned char letter) {
        return isAsciiLetter(letter) || isAsciiDigit(letter) || letter == '=' || letter == '.';
    };
    if (!word.empty() && word.front() != '=' && std::ranges::all_of(word, isPlain))
        return word;
    std::string quoted = "'";
    for (const char letter : printable(word))
        quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    return quoted + '\'';
}

/// A value that begins with a dash would be taken for the next flag.
static std::string flagWith(std::string_view flag, const std::string& value) {
    return fmt::format("{}{}{}", flag, value.starts_with('-') ? '=' : ' ', shellWord(value));
}

std::vector<std::string> flagsFor(const ReadOptions& options) {
    const auto typed = [](const std::string& symbol) { return symbol == " " ? "space" : symbol; };
    std::vector<std::string> flags;
    if (options.pick > 0)
        flags.push_back(fmt::format("--pick {}", options.pick));
    if (options.format)
        flags.push_back(fmt::format("--format {}", nameOf(*options.format)));
    if (options.wall)
        flags.push_back(flagWith("--wall", typed(*options.wall)));
    for (const auto& [name, role] : options.roles)
        flags.push_back(flagWith(
            "--role", fmt::format("{}={}", typed(name), roleNames[static_cast<int>(role)])));
    for (const auto& [name, cost] : options.costs)
        flags.push_back(flagWith("--cost", fmt::format("{}={}", typed(name), cost)));
    if (options.start)
        flags.push_back(fmt::format("--start {},{}", options.start->row(), options.start->col()));
    for (const Point goal : options.goals)
        flags.push_back(fmt::format("--goal {},{}", goal.row(), goal.col()));
    return flags;
}

std::string flagsLine(const ReadOptions& options) {
    std::string line;
    for (const std::string& flag : flagsFor(options))
        line += (line.empty() ? "" : " ") + flag;
    return line;
}

bool ReadOptions::explains(const std::string& symbol) const {
    return roles.contains(symbol) || costs.contains(symbol) || wall == symbol;
}

ReadOptions ReadOptions::uncorrected() const {
    ReadOptions plain = *this;
    plain.roles.clear();
    return plain;
}

} // namespace turtlemaze
