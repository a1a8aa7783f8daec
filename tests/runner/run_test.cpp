#include "runner/running.hpp"

#include <thread>

namespace turtlemaze {

namespace {

TEST_F(Running, ATurtleProgramRunsUneditedAndLeavesNothingBehind) {
    const std::string program = plant("turtle_search.py");
    const nlohmann::json result = judged(program + " -o " + folder / "run.trace");
    EXPECT_EQ(result["verdict"], "match") << result;
    EXPECT_EQ(result["ending"], "finished");
    const std::string trace = contentsOf(folder / "run.trace");
    const auto calls = std::ranges::count_if(
        split(trace), [](const std::string& line) { return line.starts_with("@call"); });
    EXPECT_EQ(calls, reference::recursive(maze, "NSWE").calls);
    EXPECT_THAT(trace, AllOf(HasSubstr("\nfound it at 4 7\n"), Not(HasSubstr("@@"))));
    EXPECT_EQ(run({"check", folder / "maze.txt", folder / "run.trace"}).status, 0);
    EXPECT_TRUE(std::filesystem::is_empty(folder / "tmp"));
    EXPECT_EQ(shell("ls -A " + folder / "student").out, "turtle_search.py\n");
}

TEST_F(Running, ItsNamesMarksAndFilesAreItsOwn) {
    const std::string ending = "labyrinth = Labyrinth(\"mazes/mine.txt\")\nexplore(labyrinth, "
                               "*labyrinth.start)\nlabyrinth.wn.exitonclick()\n";
    for (const Edits& edits : std::vector<Edits>{
             {{"updatePosition", "update_position"}, {"explore", "search_from"}},
             {{"\".\", \"-\", \"O\"", "\"x\", \"$\", \"*\""}},
             {{"\"G\"", "\"E\""}},
             {{"import turtle",
               "from turtle import *\nimport os, tkinter as tk\nassert os.path.exists('a.txt')"},
              {"turtle.", ""}},
             {{"\"mazes/mine.txt\"", "input('Maze file? ')"},
              {"labyrinth.wn.exitonclick()", "input()"}},
             {{"import time", "import sys, time\nsys.setrecursionlimit(20)"}},
             {{ending, ""}}})
        EXPECT_EQ(judged(plant("turtle_search.py", edits))["verdict"], "match")
            << edits.front().second;
    plant("turtle_search.py", {{ending, ""}});
    EXPECT_EQ(
        judged(folder.write("student/main.py",
                            "from turtle_search import *\nif __name__ == '__main__':\n"
                            "    m = Labyrinth('none')\n    explore(m, *m.start)\n"))["verdict"],
        "match");
}

TEST_F(Running, ACorrectProgramIsNotBlamedForDepthOrForExits) {
    const nlohmann::json forExits = judged(
        plant("turtle_search.py",
              {{"self.cells[row][col] == \"G\"", "row in (0, len(self.cells) - 1) or col == 0"}}));
    EXPECT_EQ(forExits["verdict"], "variant");
    EXPECT_THAT(forExits["explanation"], HasSubstr("not the student's mistake"));
    maze = openRoom(60);
    EXPECT_EQ(judged(plant("turtle_search.py"))["verdict"], "match");
}

TEST_F(Running, APythonMistakeGetsItsLineOrNone) {
    struct Case {
        Edits edits;
        std::string ending;
        std::string words;
        std::string line;
    };
    for (const Case& planted : std::vector<Case>{
             {{{"if maze[row][col] in (CRUMB, DEAD_END)", "if False"}},
              "crashed",
              "already marked",
              ""},
             {{{"print(\"found it at\"", "prnt(\"found it at\""}}, "crashed", "NameError", "prnt("},
             {{{"if maze.isDone(row, col):", "if maze.isDone(row, col)"}},
              "not built",
              "SyntaxError",
              "if maze.isDone"},
             {{{"    return found", "    while found: pass\n    return found"}},
              "timed out",
              "still running after 1 s",
              ""},
             {{{"if maze.isDone(row, col):", "if False:"}},
              "finished",
              "stands on the goal, and went on",
              ""}}) {
        const std::string program = plant("turtle_search.py", planted.edits);
        const nlohmann::json result =
            judged(program + (planted.ending == "timed out" ? " --timeout 1" : ""));
        EXPECT_EQ(result["ending"], planted.ending) << result;
        EXPECT_THAT(result["explanation"], HasSubstr(planted.words));
        EXPECT_EQ(result.value("line", 0),
                  planted.line.empty() ? 0 : lineWith(program, planted.line))
            << result;
    }
}

TEST_F(Running, APythonSearchMayHopeForThePathOrLoopOrRunInAThread) {
    const std::string call = "explore(labyrinth, *labyrinth.start)";
    for (const Edits& edits : std::vector<Edits>{
             {{"col, CRUMB)", "col, PATH)"},
              {"(CRUMB, DEAD_END)", "(PATH, DEAD_END)"},
              {"    maze.updatePosition(row, col, PATH if found else DEAD_END)",
               "    found or maze.updatePosition(row, col, DEAD_END)"}},
             {{call, "import threading\nthreading.Thread(target=explore, args=(labyrinth, "
                     "*labyrinth.start)).start()"}},
             {{call, "waiting = [labyrinth.start]\nwhile not labyrinth.isDone(*waiting[0]):\n"
                     "    r, c = waiting.pop(0)\n    if labyrinth[r][c] not in (WALL, CRUMB):\n"
                     "        labyrinth.updatePosition(r, c, CRUMB)\n"
                     "        waiting += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]\n"}}})
        EXPECT_EQ(judged(plant("turtle_search.py", edits))["verdict"], "match")
            << edits.front().second;
}

TEST_F(Running, OfSearchesThatBeginAgainTheLastIsJudged) {
    const nlohmann::json result = judged(
        plant("turtle_search.py",
              {{"if maze[row][col] == WALL:", "if maze[row][col] == WALL or col > limit:"},
               {"labyrinth = Labyrinth(\"mazes/mine.txt\")\nexplore(labyrinth, *labyrinth.start)",
                "for limit in (3, 4, 99):\n    labyrinth = Labyrinth('mine.txt')\n"
                "    labyrinth.updatePosition(*labyrinth.start, PATH)\n"
                "    explore(labyrinth, *labyrinth.start)"}}));
    EXPECT_EQ(result["verdict"], "match") << result;
    EXPECT_THAT(result["warnings"].dump(), HasSubstr("last search was judged"));
}

TEST_F(Running, RightVisitsDoNotExcuseWrongMarks) {
    maze = {"+++++", "+ + +", "+S  +", "+++G+", "+++++"};
    const auto with = [&](const std::string& from, const std::string& to) {
        return judged(plant("turtle_search.py", {{from, to}}));
    };
    EXPECT_EQ(with("PATH if found else DEAD_END", "DEAD_END")["verdict"], "wrong");
    EXPECT_EQ(with("PATH if found else DEAD_END", "PATH if found else None")["mistake"],
              "dead ends that are not marked");
    EXPECT_THAT(with("== WALL:\n",
                     "== WALL:\n        maze.updatePosition(row, col, DEAD_END)\n")["warnings"]
                    .dump(),
                HasSubstr("walls as dead ends"));
    EXPECT_EQ(with("return found", "return found and (row, col) != maze.start")["mistake"],
              "failure in spite of the goal");
}

TEST_F(Running, AProgramThatFailsBeforeItSearchesIsToldWhatItMayLack) {
    EXPECT_THAT(judged(folder.write("asks.py", "int(input())\n"))["explanation"],
                HasSubstr("pipe in the answers"));
    const std::string script =
        folder.write("other.sh", "echo \"$0:3\"; echo 'TypeError: no'; exit 1\n\nthird line\n");
    const nlohmann::json other = judged("-- sh " + script);
    EXPECT_THAT(other["explanation"], AllOf(HasSubstr("TypeError: no"), HasSubstr("third line")));
    EXPECT_EQ(other["line"], 3);
    EXPECT_EQ(judged(folder.write("lacks.py", "import recursion\n"))["verdict"], "unreadable");
    EXPECT_THAT(judged(folder.write("gives_up.py", "print('Bad rows')\n"))["explanation"],
                HasSubstr("\"Bad rows\""));
    EXPECT_THAT(judged(folder.write("idle.py", "class Maze: pass\n"))["explanation"],
                AllOf(HasSubstr("Does it call its search?"), Not(HasSubstr(".hpp"))));
    EXPECT_THAT(judged("-- sh -c 'echo @push 2 3'")["explanation"], HasSubstr("never pops"));
}

TEST_F(Running, TheKitsContainersTellEachSearchOfAMenu) {
    useCecs();
    const std::string program = plant("frontier.cpp");
    EXPECT_EQ(judged(program + " -a bfs", "echo 1 2 |")["verdict"], "match");
    EXPECT_EQ(judged(program + " -a bfs", "echo 1 |")["mistake"], "a stack for a queue");
    const nlohmann::json unnamed = judged(program, "echo 1 2 |");
    EXPECT_EQ(unnamed["verdict"], "match");
    EXPECT_THAT(unnamed["warnings"].dump(), HasSubstr("also searched with a queue"));
    EXPECT_THAT(unnamed["explanation"], HasSubstr("judged as Stack (DFS)"));
}

TEST_F(Running, AProgramMayStopBesideTheGoalWithoutPopping) {
    useCecs();
    const std::string program =
        plant("frontier.cpp", {{"        waiting.pop();\n        if "
                                "(maze[here.getY()][here.getX()] == 'f')\n            break;",
                                "        if (std::abs(here.getY() - 4) + std::abs(here.getX() - 7) "
                                "== 1)\n            return;\n        waiting.pop();"}});
    for (const std::string choice : {"echo 1 |", "echo 2 |"})
        EXPECT_THAT(judged(program, choice)["verdict"], testing::AnyOf("match", "variant"))
            << choice;
}

TEST_F(Running, AProgramThatNamesTheMazesFileGetsItsOwnFormat) {
    header = "7 11\n";
    for (std::string& row : maze)
        for (char& square : row)
            square = square == '+' ? '#' : square == 'S' ? 'o' : square == 'G' ? '*' : '.';
    const Edits edits = {
        {"maze1.txt", "maze.txt"}, {"'.'", "'v'"}, {"'*'", "'#'"}, {"'f'", "'*'"}, {"'s'", "'o'"}};
    EXPECT_EQ(judged(plant("frontier.cpp", edits), "echo 1 |")["verdict"], "match");
}

TEST_F(Running, AnImportMayBeginAtTheProjectsRoot) {
    plant("turtle_search.py");
    std::filesystem::create_directory(folder / "student/week4");
    EXPECT_EQ(
        judged(folder.write("student/week4/main.py", "import student.turtle_search\n"))["verdict"],
        "match");
}

TEST_F(Running, APointMayHavePlainFields) {
    useCecs();
    const Edits fields = {
        {"    int getX() { return x; }\n    int getY() { return y; }\n\nprivate:", ""},
        {"getX()", "x"},
        {"getY()", "y"}};
    EXPECT_EQ(judged(plant("frontier.cpp", fields), "echo 1 |")["verdict"], "match");
    const Edits both = {{"private:", "int row = 0, col = 0;"}};
    EXPECT_EQ(judged(plant("frontier.cpp", both), "echo 1 |")["verdict"], "match");
}

TEST_F(Running, AProgramThatFailsIsToldIfItAskedForAnotherOfASetOfMazes) {
    useCecs();
    EXPECT_THAT(judged(plant("frontier.cpp") + " -a bfs", "echo 1 |")["details"],
                HasSubstr("asked for maze1.txt and was given maze.txt"));
}

TEST_F(Running, ByItselfTheHeaderChangesNothing) {
    useCecs();
    folder.write("student/maze1.txt", header + joined(maze));
    const auto printed = [&](const Edits& edits) {
        return shell(fmt::format("cd {} && c++ -std=c++11 -Wall -Wextra -pedantic -Werror "
                                 "-Wno-narrowing -I{}/kit/cpp {} -o a && echo 1 2 | ./a",
                                 folder / "student", PROJECT_FOLDER, plant("frontier.cpp", edits)));
    };
    const Outcome withKit = printed({});
    EXPECT_THAT(withKit.out, HasSubstr("*..")) << withKit.err;
    EXPECT_EQ(withKit.out, printed({{"turtlemaze::", "std::"}}).out);
}

TEST_F(Running, AStackMayBeLeftUnpoppedWhileItsTopIsExplored) {
    useCecs();
    const std::string program =
        plant("frontier.cpp",
              {{"        waiting.pop();\n        if (maze[here.getY()][here.getX()] == 'f')",
                "        if (maze[here.getY()][here.getX()] == '.') {\n waiting.pop();\n "
                "continue;\n }\n if (maze[here.getY()][here.getX()] == 'f')"}});
    EXPECT_EQ(judged(program + " -a dfs", "echo 1 |")["verdict"], "match");
    EXPECT_EQ(judged(program + " -a bfs", "echo 2 |")["verdict"], "match");
}

TEST_F(Running, ACppMistakeGetsItsLine) {
    useCecs();
    for (const auto& [from, to, ending, words] : std::vector<std::array<std::string, 4>>{
             {"waiting.push(to);", "waiting.push(too);", "not built", "too"},
             {"break;", "*static_cast<volatile int*>(nullptr) = 1;", "crashed",
              "egmentation fault"},
             {"break;", "maze.at(99) = row;", "crashed", "out_of_range"}}) {
        const std::string program = plant("frontier.cpp", {{from, to}});
        const nlohmann::json result = judged(program, "echo 1 |");
        EXPECT_EQ(result["ending"], ending) << result;
        EXPECT_THAT(result.dump(), HasSubstr(words));
        EXPECT_EQ(result["line"], lineWith(program, to)) << result;
    }
    const nlohmann::json unmarked =
        judged(plant("frontier.cpp", {{"here.getX()] = '.';", "here.getX()] = ' ';"}}), "echo 1 |");
    EXPECT_EQ(unmarked["ending"], "too long");
    EXPECT_EQ(unmarked["mistake"], "no breadcrumbs");
    EXPECT_THAT(judged(plant("frontier.cpp"), "</dev/null CXX=no-such-compiler")["explanation"],
                HasSubstr("no C++ compiler"));
}

TEST_F(Running, ARecursionInSeveralCppFilesUsesTheGuard) {
    folder.write("student/include/search.h", "#include <string>\n#include <vector>\nbool "
                                             "search(std::vector<std::string>&, int, int);\n");
    folder.write("student/src/search.cpp", R"(#include "search.h"
#include "turtlemaze.hpp"
bool search(std::vector<std::string>& maze, int r, int c) {
    turtlemaze::Call call(r, c);
    if (maze[r][c] == '+' || maze[r][c] == '.') return false;
    if (maze[r][c] == 'G') { turtlemaze::path(r, c); return true; }
    maze[r][c] = '.';
    turtlemaze::mark(r, c);
    bool found = search(maze, r-1, c) || search(maze, r+1, c) || search(maze, r, c-1) || search(maze, r, c+1);
    found ? turtlemaze::path(r, c) : turtlemaze::dead(r, c);
    return found;
})");
    const std::string main = folder.write("student/main.cpp", R"(#include "Search.h"
#include <fstream>
int main(int, char** argv) {
    std::vector<std::string> maze;
    std::ifstream file(argv[1]);
    for (std::string row; std::getline(file, row);) maze.push_back(row);
    search(maze, 2, 3);
})");
    EXPECT_EQ(judged(main)["verdict"], "match");
}

TEST_F(Running, AnyCommandMayPrintEventsOrAResult) {
    const std::string visits =
        run({"solve", folder.write("m", joined(maze)), "-a", "bfs", "--show", "visits"}).out;
    const std::string solve = "-a bfs -- sh -c 'cat " + folder.write("visits", visits);
    EXPECT_EQ(judged(solve + "'")["verdict"], "match");
    EXPECT_EQ(
        judged(solve +
               " | sed \"s/^/@pop /\"; echo @home; cmp \"$0\" \"$TURTLEMAZE_MAZE\"'")["verdict"],
        "match");
    const nlohmann::json impossible =
        judged("-- sh -c 'echo @push 2 3; echo @pop 2 3; echo @pop 1 3'");
    EXPECT_EQ(impossible["verdict"], "unreadable");
    EXPECT_THAT(impossible["explanation"], HasSubstr("line 3"));
    EXPECT_EQ(judged("-- sh -c 'echo @mark 2 3; echo @mark 2 -5'")["mistake"],
              "walks off the edge");
    EXPECT_EQ(judged("-- no-such-language")["ending"], "not built");
    EXPECT_EQ(runWith(folder.write("notes.txt", "hello")).status, 2);
}

TEST_F(Running, TheMazeArrivesPaddedAndTheOutputLeavesAsText) {
    maze = {"++++", "+S", "++++"};
    const Outcome shown = runWith(
        R"(-- sh -c 'sed "s/ /_/g" "$0"; printf "\033[2J\033]0;title\007 done"; read answer || true')");
    EXPECT_THAT(shown.err, AllOf(HasSubstr("| +S__\n"), HasSubstr("done"), Not(HasSubstr("\x1b"))));
}

TEST_F(Running, LimitsEndAProgramAndItsChildren) {
    EXPECT_EQ(judged("--timeout 200 -- yes")["ending"], "too long");
    const nlohmann::json greedy = judged(folder.write("greedy.py", "bytearray(1 << 60)\n"));
    EXPECT_THAT(greedy["explanation"], HasSubstr("MemoryError"));

    const std::string ids = folder / "ids";
    const std::string spawn = fmt::format("--no-sandbox -- sh -c 'sleep 99 & echo $! >{0}; setsid "
                                          "sleep 99 & echo $! >>{0}; trap \"\" TERM; wait'",
                                          ids);
    const auto isAnyLeft = [&] {
        return shell("for id in $(cat " + ids + "); do [ -d /proc/$id ] && exit 0; done; exit 1")
                   .status == 0;
    };
    EXPECT_EQ(judged("--timeout 1 " + spawn)["ending"], "timed out");
    EXPECT_FALSE(isAnyLeft());
    std::filesystem::remove(ids);
    runWith(spawn +
            fmt::format(" & until [ \"$(cat {} | wc -l)\" = 2 ]; do sleep 0.05; done; kill -9 $!",
                        ids));
    for (int tries = 0; tries < 200 && (isAnyLeft() || !std::filesystem::is_empty(folder / "tmp"));
         ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    EXPECT_FALSE(isAnyLeft());
    EXPECT_TRUE(std::filesystem::is_empty(folder / "tmp"));
}

TEST_F(Running, TheStartersRunAtOnceAndReplaceNothing) {
    for (const auto& [language, name] : {std::pair("python", "solver.py"), {"cpp", "solver.cpp"}}) {
        const std::string kit = folder / language;
        ASSERT_EQ(run({"kit", language, kit}).status, 0);
        const nlohmann::json result =
            shell(fmt::format("cd {} && \"$PROGRAM\" run maze.txt {} --json </dev/null", kit, name))
                .json();
        EXPECT_EQ(result["ending"], "finished") << result;
        EXPECT_NE(result["verdict"], "match");
        const std::string mine = folder.write(fmt::format("{}/{}", language, name), "mine");
        EXPECT_THAT(run({"kit", language, kit}).err, HasSubstr("left as it is"));
        EXPECT_EQ(contentsOf(mine), "mine");
    }
}

} // namespace

} // namespace turtlemaze
