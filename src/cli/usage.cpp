#include "cli/usage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace turtlemaze {

namespace {

/// The fewest letters to add, drop or change to make `from` into `to`.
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

} // namespace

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
        {"check", "check maze.txt outputs/ -a bfs"}};
    return fmt::format("turtlemaze {}", examples.at(subcommand));
}

std::string suggestionFor(const std::string& word, const std::vector<std::string>& names) {
    const auto nearest = std::min_element(names.begin(), names.end(),
                                          [&](const std::string& a, const std::string& b) {
                                              return editDistance(word, a) < editDistance(word, b);
                                          });
    if (nearest == names.end() || word.size() < 4 || editDistance(word, *nearest) > 2)
        return {};
    return fmt::format(" Did you mean '{}'?", *nearest);
}

} // namespace turtlemaze
