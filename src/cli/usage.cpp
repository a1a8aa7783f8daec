#include "cli/usage.hpp"

namespace turtlemaze {

std::string exampleOf(const std::string& subcommand) {
    static const std::map<std::string, std::string_view> examples = {
        {"", "garden -a bfs --paused"},
        {"solve", "solve garden -a bfs"},
        {"menu", "menu maze1.txt maze2.txt"},
        {"info", "info maze.txt"},
        {"convert", "convert garden -o garden.csv"},
        {"generate", "generate --size 21x31 -o maze.txt"},
        {"export", "export garden -a bfs -o search.png"},
        {"worksheet", "worksheet -a dfs --count 30 -o sheets.pdf --key key.pdf"},
        {"run", "run maze.txt solver.py"},
        {"test", "test solver.py"},
        {"grade", "grade download.zip -o marks"},
        {"lesson", "lesson recursion"},
        {"kit", "kit python my-solver"},
        {"check", "check maze.txt outputs/ -a bfs"}};
    return fmt::format("turtlemaze {}", examples.at(subcommand));
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> distances(to.size() + 1);
    std::iota(distances.begin(), distances.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = distances[0]++;
        for (std::size_t i = 1; i <= to.size(); ++i)
            diagonal =
                std::exchange(distances[i], std::min({distances[i] + 1, distances[i - 1] + 1,
                                                      diagonal + (letter == to[i - 1] ? 0 : 1)}));
    }
    return distances.back();
}

std::string suggestionFor(const std::string& word, const std::vector<std::string>& names) {
    const auto nearest =
        std::ranges::min_element(names, [&](const std::string& a, const std::string& b) {
            return editDistance(word, a) < editDistance(word, b);
        });
    if (nearest == names.end() || word.size() < 4 || editDistance(word, *nearest) > 2)
        return {};
    return fmt::format(" Did you mean '{}'?", *nearest);
}

std::string explainUsage(const CLI::App& program, const CLI::ParseError& failure) {
    const std::vector<CLI::App*> chosen = program.get_subcommands();
    const std::string name = chosen.empty() ? "" : chosen.front()->get_name();
    std::string cause = printable(failure.what()) + '.';
    if (const std::vector<std::string> extras = program.remaining(true); !extras.empty()) {
        std::vector<std::string> flags;
        for (const CLI::Option* option : (chosen.empty() ? program : *chosen.front()).get_options())
            flags.push_back(option->get_name());
        cause = fmt::format("'{}' was not expected here.{}", printable(extras.front()),
                            suggestionFor(extras.front(), flags));
    } else if (failure.get_exit_code() == static_cast<int>(CLI::ExitCodes::ArgumentMismatch)) {
        cause = cause.substr(0, cause.find(':')) + " needs a value.";
    }
    return fmt::format("{} Try '{}', or see 'turtlemaze {}--help'.", cause, exampleOf(name),
                       name.empty() ? "" : name + ' ');
}

void catchMisspeltSubcommand(CLI::App& program, std::vector<std::string>& words) {
    if (std::error_code ignored; words.empty() || words.front().starts_with('-') ||
                                 std::filesystem::exists(words.front(), ignored))
        return;
    if (words.front() == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
        return;
    }
    std::vector<std::string> names;
    for (const CLI::App* command : program.get_subcommands({}))
        names.push_back(command->get_name());
    if (const std::string suggestion = suggestionFor(words.front(), names);
        !suggestion.empty() && std::find(names.begin(), names.end(), words.front()) == names.end())
        throw Error("There is no subcommand or file called '{}'.{}", words.front(), suggestion);
}

} // namespace turtlemaze
