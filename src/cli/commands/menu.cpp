#include "cli/files.hpp"
#include "cli/marked_text.hpp"
#include "search/running.hpp"

#include <istream>

namespace turtlemaze {

namespace {

/// The console program of the CECS 275 assignment.
class Menu {
public:
    Menu(Console& console, const Rules& rules) : m_console(console), m_rules(rules) {}

    void offer(const std::string& name, MazeFile file) {
        m_names.push_back(fmt::format("{} ({} x {})", name, file.maze->rows(), file.maze->cols()));
        m_files.push_back(std::move(file));
    }

    void run() {
        while (const std::optional<std::size_t> maze =
                   ask("Choose a maze, or q to quit:", m_names)) {
            const std::optional<std::size_t> way =
                ask("How shall it be solved?", {"DFS", "BFS", "Solve it yourself"});
            if (!way)
                return;
            if (*way < 2)
                solve(m_files[*maze], *way == 0 ? "dfs" : "bfs");
            else if (!letUserSolve(m_files[*maze]))
                return;
        }
    }

private:
    /// The index of the chosen answer, or nothing to quit.
    std::optional<std::size_t> ask(std::string_view question,
                                   const std::vector<std::string>& answers) {
        m_console.out << question << '\n';
        for (std::size_t i = 0; i < answers.size(); ++i)
            m_console.out << fmt::format("  {}. {}\n", i + 1, answers[i]);
        for (std::string line;
             m_console.out << "> " << std::flush && std::getline(m_console.in, line);) {
            const std::string answer = lowercase(trimmed(line));
            if (answer == "q")
                break;
            if (const auto number = parseInteger(answer);
                number && *number >= 1 && *number <= std::ssize(answers)) {
                m_console.out << '\n';
                return *number - 1;
            }
            m_console.out << fmt::format("Please type a number from 1 to {}, or q to quit.\n",
                                         answers.size());
        }
        m_console.out << '\n';
        return std::nullopt;
    }

    void solve(const MazeFile& file, std::string_view searchName) {
        Progress unwatched;
        const SearchResult result =
            runSearch(*file.maze, {&searchNamed(searchName), m_rules}, {}, unwatched);
        printMarks(m_console.out, file, result);
        m_console.out << summaryOf(*file.maze, result.trace) << "\n\n";
    }

    void showPlayer(const MazeFile& file, const std::vector<Point>& walk) {
        std::vector<std::string> rows;
        for (int row = 0; row < file.maze->rows(); ++row)
            rows.push_back(courseRow(file, row));
        for (const Point square : walk)
            rows[square.row()][square.col()] = '.';
        rows[walk.back().row()][walk.back().col()] = '@';
        for (const std::string& row : rows)
            m_console.out << row << '\n';
    }

    /// Returns false to quit.
    bool letUserSolve(MazeFile file) {
        std::vector<Point> walk = {file.maze->start()};
        for (showPlayer(file, walk); !file.maze->isGoal(walk.back()); showPlayer(file, walk)) {
            const std::optional<std::size_t> move =
                ask("You are the @. Which way?", {"Up", "Down", "Left", "Right", "Give up"});
            if (!move)
                return false;
            if (*move == compassOrder.size()) {
                file.maze = std::make_shared<const Maze>(file.maze->startingAt(walk.back()));
                solve(file, "dfs");
                return true;
            }
            if (const Point next = walk.back().neighbour(compassOrder[*move]);
                file.maze->isWall(next))
                m_console.out << "You cannot move there: that is a wall.\n";
            else
                walk.push_back(next);
        }
        m_console.out << fmt::format("You solved it in {}.\n\n", counted(walk.size() - 1, "move"));
        return true;
    }

    Console& m_console;
    Rules m_rules;
    std::vector<std::string> m_names;
    std::vector<MazeFile> m_files;
};

/// One maze, or each file of a folder.
std::vector<MazeSource> sourcesNamedBy(const std::string& argument) {
    const MazeSource source = sourceFromArgument(argument);
    if (source.bytes)
        return {source};
    Progress unwatched;
    std::vector<MazeSource> sources;
    for (const std::string& file : filesAmong({source.path}, unwatched))
        sources.push_back(MazeSource::fromFile(file));
    if (sources.empty())
        throw Error("{}: This folder has no files. Give one with mazes in it.", argument);
    return sources;
}

} // namespace

ExitStatus menuCommand(const Arguments& arguments, Console& console) {
    std::vector<MazeSource> sources;
    for (const std::string& argument : arguments.files) {
        if (argument == "-")
            throw Error("menu reads its answers from standard input, so it cannot read a maze "
                        "there. Give a file.");
        const std::vector<MazeSource> named = sourcesNamedBy(argument);
        sources.insert(sources.end(), named.begin(), named.end());
    }
    if (sources.empty()) {
        sources = bundledMazes();
        std::erase_if(sources,
                      [](const MazeSource& source) { return !source.name.starts_with("level"); });
    }
    Menu menu(console, arguments.method.rules);
    for (const MazeSource& source : sources)
        menu.offer(source.name, loadAndReport(source, arguments.reading, console));
    menu.run();
    return Done;
}

} // namespace turtlemaze
