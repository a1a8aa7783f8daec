#include "grading/marking/commands.hpp"

#include "loading/file_names.hpp"

#include <algorithm>
#include <sstream>

namespace turtlemaze {

std::string shellQuoted(std::string_view word) {
    const auto isPlain = [](unsigned char letter) {
        return isAsciiLetter(letter) || isAsciiDigit(letter) ||
               std::string_view("._-/").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, isPlain))
        return std::string(word);
    std::string inQuotes = "'";
    for (const char letter : word)
        inQuotes += letter == '\'' ? "'\\''" : std::string(1, letter);
    return inQuotes + '\'';
}

std::string shellPath(const std::string& path) {
    return shellQuoted(path.starts_with('-') ? "./" + path : path);
}

std::string searchFlags(const Method& method, bool namesSearch) {
    const Rules usual;
    const Rules& rules = method.rules;
    std::string flags = namesSearch ? fmt::format(" -a {}", method.search->name) : "";
    if (rules.order != usual.order)
        flags += " --order " + lettersOf(rules.order);
    if (rules.marking != usual.marking)
        flags += fmt::format(" --mark {}", nameOf(rules.marking));
    if (rules.ties != usual.ties)
        flags += fmt::format(" --ties {}", nameOf(rules.ties));
    if (rules.breadcrumbs != usual.breadcrumbs)
        flags += fmt::format(" --breadcrumbs {}", nameOf(rules.breadcrumbs));
    if (rules.diagonals)
        flags += " --diagonals";
    if (rules.heuristic)
        flags += fmt::format(" --heuristic {}", metricNames[static_cast<int>(*rules.heuristic)]);
    if (rules.weight != usual.weight)
        flags += fmt::format(" --weight {}", rules.weight);
    return flags;
}

static std::string commandToPrint(const std::string& text) {
    std::string command = "printf '%s\\n'";
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
        command += ' ' + shellQuoted(line);
    return command;
}

std::string replayCommand(const TestResult& result, const std::string& program,
                          const std::string& answers) {
    const std::string extension = extensionOf(result.mazeName);
    const std::string maze = shellQuoted("failing-maze" + (extension.empty() ? ".txt" : extension));
    const std::string reading = flagsLine(result.readOptions);
    return fmt::format(
        "{} > {}\n{}turtlemaze {}{}{}{} --solver {}", commandToPrint(result.mazeText), maze,
        answers.empty() ? "" : commandToPrint(answers) + " | ", maze, reading.empty() ? "" : " ",
        reading, searchFlags(result.method, true), shellPath(program));
}

} // namespace turtlemaze
