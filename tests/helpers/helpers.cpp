#include "helpers/helpers.hpp"

#include "cli/arguments.hpp"
#include "platform/memory.hpp"
#include "support/error.hpp"
#include "support/limits.hpp"

#include <sys/wait.h>

#include <fstream>
#include <sstream>

namespace turtlemaze {

// As main() does for the program.
static const bool hasLimits = (setLimits({.runOnDeepStack = runOnBigStack}), true);

void PrintTo(Point point, std::ostream* out) {
    *out << toString(point);
}

std::string joined(const Rows& rows, std::string_view end) {
    std::string text;
    for (const std::string& row : rows)
        text.append(row).append(end);
    return text;
}

Rows split(const std::string& text, char separator) {
    Rows pieces;
    std::istringstream stream(text);
    for (std::string piece; std::getline(stream, piece, separator);)
        pieces.push_back(piece);
    return pieces;
}

std::shared_ptr<const Maze> mazeOf(const Rows& rows) {
    return readMaze(joined(rows), {.format = Format::Turtle}).maze;
}

Rows openRoom(int side) {
    Rows rows(side, '+' + std::string(side - 2, ' ') + '+');
    rows.front() = rows.back() = std::string(side, '+');
    rows[1][1] = 'S';
    rows[side - 2][side - 2] = 'G';
    return rows;
}

Rows randomRows(unsigned seed, bool withCosts) {
    std::mt19937 random(seed);
    const std::size_t height = 2 + random() % 14;
    const std::size_t width = 2 + random() % 18;
    const unsigned wallPercent = random() % 40;
    Rows rows(height, std::string(width, '.'));
    for (std::string& row : rows)
        for (char& square : row)
            square = random() % 100 < wallPercent     ? '+'
                     : withCosts && random() % 2 == 0 ? static_cast<char>('2' + random() % 8)
                                                      : '.';
    const std::size_t start = random() % (height * width);
    rows[start / width][start % width] = 'S';
    for (int goals = seed % 5 == 0 ? 14 : 1; goals > 0; --goals) {
        const std::size_t goal = (start + 1 + random() % (height * width - 1)) % (height * width);
        rows[goal / width][goal % width] = 'G';
    }
    return rows;
}

Rules randomRules(unsigned seed) {
    std::mt19937 random(~seed);
    Rules rules{compassOrder, random() % 2 == 0 ? Marking::OnPop : Marking::OnPush,
                random() % 2 == 0 ? Ties::Last : Ties::First};
    std::shuffle(rules.order.begin(), rules.order.end(), random);
    return rules;
}

std::vector<Search> searchesNamed(std::initializer_list<std::string_view> names) {
    std::vector<Search> searches;
    for (const std::string_view name : names)
        searches.push_back(searchNamed(name));
    return searches;
}

SharedRecording recordSearch(const std::shared_ptr<const Maze>& maze, const Method& method) {
    Progress unwatched;
    return recordingOf(maze, traceOf(*maze, method), unwatched);
}

std::string errorFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& failure) {
        return withFlags(failure.diagnostic());
    }
    return {};
}

ScratchFolder::ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "turtlemaze-test-XXXXXX";
    m_path = mkdtemp(pattern.data());
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::string ScratchFolder::write(const std::string& name, const std::string& bytes) const {
    std::filesystem::create_directories((m_path / name).parent_path());
    std::ofstream(m_path / name, std::ios::binary) << bytes;
    return m_path / name;
}

std::string contentsOf(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

Outcome run(const std::vector<std::string>& words, const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    Console console{in, out, err};
    const int status = runCommandLine(words, console, [](const Arguments&, Console&) -> ExitStatus {
        throw Error("The window was asked for.");
    });
    return {status, out.str(), err.str()};
}

Outcome shell(const std::string& command) {
    const ScratchFolder folder;
    setenv("PROGRAM", PROGRAM, 1);
    const int status = std::system(
        fmt::format("({}\n) >'{}' 2>'{}' </dev/null", command, folder / "out", folder / "err")
            .c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contentsOf(folder / "out"),
            contentsOf(folder / "err")};
}

} // namespace turtlemaze
