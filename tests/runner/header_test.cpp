#include "runner/running.hpp"

namespace turtlemaze {

namespace {

/// A correct C++ program uses the kit's header in one way or another.
class Including : public Running {
protected:
    void SetUp() override {
        Running::SetUp();
        useCecs();
    }

    nlohmann::json with(const Edits& edits, const std::string& before = "") const {
        return judged(plant("frontier.cpp", edits) + " -a bfs", "echo 2 | " + before);
    }

    const std::pair<std::string, std::string> silent = {"std::cout << marked << '\\n'", ""};
};

TEST_F(Including, AnEntryIsAnythingThatHoldsASquare) {
    const std::string source = folder.write("entries.cpp", R"(#include "turtlemaze.hpp"
#include <memory>
struct Cell { short row; unsigned col; };
template <typename Entry> void use(Entry entry) {
    turtlemaze::stack<Entry> waiting;
    waiting.push(std::move(entry));
}
int main() {
    use(std::pair<int, std::size_t>(1, 2));
    use(std::pair<const short, long long>(3, 4));
    use(std::make_tuple(5, 6U, "north"));
    use(std::array<unsigned char, 2>{{7, 8}});
    use(std::make_pair(std::make_pair(9, 10), 99));
    use(std::make_pair(Cell{11, 12}, 0.5));
    use(std::unique_ptr<Cell>(new Cell{13, 14}));
    turtlemaze::queue<Cell> seeded(std::deque<Cell>{{15, 16}, {17, 18}});
    seeded.pop();
    std::size_t row = 19;
    turtlemaze::Call call{static_cast<int>(row), 20};
    turtlemaze::mark(row, 20U);
})");
    const Outcome events = shell(fmt::format(
        "c++ -std=c++11 -Wall -Wextra -pedantic -Werror -I{0}/kit/cpp {1} -o {1}.out && "
        "TURTLEMAZE_EVENTS=1 {1}.out | grep -E '^@(p|m|@un)'",
        PROJECT_FOLDER, source));
    EXPECT_THAT(split(events.out),
                ElementsAre("@push 1 2", "@push 3 4", "@push 5 6", "@push 7 8", "@push 9 10",
                            "@push 11 12", "@push 13 14", "@push 15 16", "@push 17 18",
                            "@pop 15 16", "@mark 19 20"))
        << events.err;
}

TEST_F(Including, WideOutputAndEventsBothArrive) {
    const Outcome outcome =
        runWith(plant("frontier.cpp", {{"marked << '\\n'", "marked.c_str() << L\" wide\\n\""},
                                       {"std::cout << \"1. DFS 2. BFS: \", ", ""},
                                       {"std::cout", "std::wcout"}}) +
                    " -o " + folder / "run.trace",
                "echo 2 |");
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_THAT(contentsOf(folder / "run.trace"),
                AllOf(HasSubstr("@push 2 3\n"), HasSubstr("*** wide\n")));
}

TEST_F(Including, WhatItCannotSeeIsSaidAndTheOutputIsJudged) {
    const std::pair<std::string, std::string> hidden = {
        "waiting.push(to);", "static_cast<std::queue<Point>&>(waiting).push(to);"};
    const std::pair<std::string, std::string> onlyQueue = {"turtlemaze::stack<Point>>",
                                                           "turtlemaze::queue<Point>>"};
    const nlohmann::json printed = with({hidden, onlyQueue});
    EXPECT_EQ(printed["verdict"], "match") << printed;
    EXPECT_THAT(printed["warnings"].dump(), HasSubstr("cannot see a push"));
    const nlohmann::json nothing = with({hidden, onlyQueue, silent});
    EXPECT_EQ(nothing["verdict"], "unreadable") << nothing;
    EXPECT_THAT(nothing.dump(), HasSubstr("cannot see a push"));
}

TEST_F(Including, ABuildWithASanitizerRunsAndWhatThatFindsGetsItsLine) {
    const std::string sanitized = "CXX='c++ -fsanitize=address'";
    if (shell("echo 'int main() {}' | c++ -fsanitize=address -xc++ - -o " + folder / "a && " +
              folder / "a")
            .status != 0)
        GTEST_SKIP() << "This compiler has no AddressSanitizer.";
    const nlohmann::json right = with({}, sanitized);
    EXPECT_EQ(right["verdict"], "match") << right;
    EXPECT_EQ(right["ending"], "finished") << right;
    const nlohmann::json wrong =
        with({{"waiting.push(to);", "(new int[2])[here.getX()] = 1;"}}, sanitized);
    EXPECT_EQ(wrong["verdict"], "wrong") << wrong;
    EXPECT_EQ(wrong["line"], lineWith(folder / "student/frontier.cpp", "new int[2]")) << wrong;
}

TEST_F(Including, AContestProgramMayReopenItsStreams) {
    const nlohmann::json result =
        judged(plant("frontier.cpp",
                     {{"std::ifstream file(\"maze1.txt\");",
                       "freopen(\"in.txt\", \"r\", stdin); freopen(\"out.txt\", \"w\", stdout);"
                       "std::istream& file = std::cin;"}}),
               "echo 2 |");
    EXPECT_EQ(result["verdict"], "match") << result;
}

} // namespace

} // namespace turtlemaze
