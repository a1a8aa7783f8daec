#include "helpers/helpers.hpp"
#include "replay/moment.hpp"
#include "search/narration/listing_program.hpp"
#include "search/suited_maze.hpp"

#include <set>

namespace turtlemaze {

namespace {

std::vector<Rules> rulesToTry(const Search& search) {
    std::vector<Rules> all = {{}, {*parseOrder("ESWN"), Marking::OnPush, Ties::First}};
    if (search.usesBreadcrumbs)
        all.back().breadcrumbs = Breadcrumbs::Erase;
    if (search.usesDiagonals())
        all.back().diagonals = true;
    if (search.usesWeight())
        all.push_back({.marking = Marking::OnPush, .heuristic = Metric::Euclidean, .weight = 1.5});
    if (search.usesMarking)
        all.push_back({.diagonals = true});
    return all;
}

/// What the whole program round a listing should print.
std::string expectedOf(const Maze& maze, const Method& method) {
    const Trace trace = traceOf(maze, method);
    std::string text;
    for (const Point square : trace.visits(maze))
        text += fmt::format("{} {}\n", square.row(), square.col());
    text += trace.solved() ? "Path:" : "No path.";
    for (const Point square : trace.path)
        text += ' ' + toString(square);
    return text + '\n';
}

class RealCode : public testing::TestWithParam<Language> {};

TEST_P(RealCode, DoesWhatTheBuiltInSearchDoes) {
    const bool isPython = GetParam() == Language::Python;
    const ScratchFolder folder;
    Progress unwatched;
    std::vector<Method> methods;
    for (const Search& search : allSearches())
        for (const Rules& rules : rulesToTry(search))
            methods.push_back({&search, rules});

    // One build for them all, each in a namespace, since the library's headers take most of the
    // time.
    std::string sources;
    std::string calls;
    for (std::size_t i = 0; i < methods.size(); ++i) {
        const std::string text = textOfListing(methods[i].narration(), GetParam());
        folder.write(fmt::format("{}.py", i), text);
        const std::size_t body = text.find('\n', text.rfind("#include"));
        if (!isPython)
            sources += fmt::format("{}\nnamespace n{} {{{}}}\n", text.substr(0, body), i,
                                   text.substr(body));
        calls += fmt::format("if (std::stoi(argv[2]) == {0}) n{0}::main(2, argv);\n", i);
    }
    if (!isPython) {
        const Outcome built = shell(fmt::format(
            "c++ -std=c++11 -Wall -Wextra -Werror -o {} {}", folder / "all",
            folder.write("all.cpp", sources + "int main(int, char** argv) {\n" + calls + "}\n")));
        ASSERT_EQ(built.status, 0) << built.err;
    }

    for (unsigned seed = 0; seed < 7; ++seed) {
        const Rows rows = seed == 0 ? Rows{"+++++++", "+S 3  +", "+ + 9 +", "+   +G+", "+++++++"}
                                    : randomRows(seed, seed % 2 == 1);
        const std::string file = folder.write("maze.txt", joined(rows));
        const auto maze = mazeOf(rows);
        for (std::size_t i = 0; i < methods.size(); ++i) {
            if (methods[i].search->name == "jump" && maze->hasCosts())
                continue;
            if (methods[i].narration().entersAgain &&
                runSearch(*maze, methods[i], {}, unwatched).trace.calls > 20'000)
                continue;
            const Outcome ran = shell(
                isPython ? fmt::format("python3 -S {}.py {}", folder / std::to_string(i), file)
                         : fmt::format("{} {} {}", folder / "all", file, i));
            ASSERT_EQ(ran.out, expectedOf(*maze, methods[i]))
                << methods[i].search->name << ' ' << describeRules(methods[i]) << '\n'
                << joined(rows) << ran.err;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Listings, RealCode, testing::Values(Language::Python, Language::Cpp));

TEST(Listings, EveryStepRunsThroughItsLinesInTimeAndEveryNamedLineRuns) {
    for (const Search& search : allSearches()) {
        for (const Language language : {Language::Pseudocode, Language::Python, Language::Cpp}) {
            const Method method{&search};
            std::map<std::string, int> unrun = method.narration().listingIn(language).lineNamed;
            std::set<int> ran;
            for (unsigned seed = 0; seed < 25; ++seed) {
                const Rows closed = {"++++++", "+S +G+", "+  +++", "++++++"};
                Replay replay(
                    recordSearch(seed == 0 ? mazeOf(closed) : randomMazeFor(search, seed), method));
                for (std::size_t step = 1;
                     step <= std::min<std::size_t>(replay.recording().lastStep(), 400); ++step) {
                    replay.seek(step);
                    float phase = 0;
                    for (const Beat& beat :
                         Moment{.replay = replay, .language = language}.beats()) {
                        ASSERT_GT(beat.phase, phase) << search.name << ' ' << beat.line;
                        phase = beat.phase;
                        ran.insert(unrun.at(beat.line));
                    }
                    ASSERT_EQ(phase, 1) << search.name;
                }
            }
            std::erase_if(unrun, [&](const auto& line) {
                return ran.contains(line.second) || line.first == "start" ||
                       (line.first == "skip" && search.shape.isRanked);
            });
            EXPECT_THAT(unrun, IsEmpty()) << search.name;
        }
    }
}

} // namespace

} // namespace turtlemaze
