#include "students/student.hpp"

namespace turtlemaze {

namespace {

TEST_F(Checking, ABatchGoesOnAndItsCsvIsSafe) {
    folder.write("class/b/out.txt", asList(Student{.order = "EWSN"}.solve(maze)));
    folder.write("class/=cmd|' ,\"x\n.txt", std::string("\0\1\2", 3));
    folder.write("class/a.txt", asList(Student().solve(maze)));
    folder.write("maze.txt", joined(maze));
    const Outcome batch =
        shell("cd " + folder / "class" + " && \"$PROGRAM\" check ../maze.txt * -a dfs --csv");
    EXPECT_THAT(split(batch.out),
                ElementsAre("file,verdict,explanation,order,mark,ties,first_wrong_step,warnings,"
                            "mistake,lines,heuristic",
                            StartsWith("\"'=cmd|' ,\"\"x\\x0a.txt\",unreadable,"),
                            StartsWith("a.txt,match,"), StartsWith("b/out.txt,variant,")));
    EXPECT_EQ(batch.status, 1);
    EXPECT_EQ(run({"check", folder / "maze.txt", folder / "class/b", "-a", "dfs"}).status, 0);
    EXPECT_EQ(
        run({"check", folder / "maze.txt", folder / "class/b", "-a", "dfs", "--strict"}).status, 1);
    EXPECT_THAT(summary("Segmentation fault\n"),
                AllOf(StartsWith("unreadable"), HasSubstr("a segmentation fault"),
                      HasSubstr("Looked for")));
}

TEST_F(Checking, EveryStudentGetsARow) {
    namespace fs = std::filesystem;
    folder.write("elsewhere/out.txt", solved("dfs", "visits"));
    fs::create_directories(folder / "class/empty");
    folder.write("class/hidden/.DS_Store", "");
    fs::create_symlink(folder / "elsewhere", folder / "class/linked");
    fs::create_symlink(folder / "elsewhere/out.txt", folder / "class/linked.txt");
    fs::create_symlink(folder / "gone", folder / "class/lost");
    fs::create_symlink(folder / "class", folder / "class/loop");
    ASSERT_EQ(shell("mkfifo " + folder / "class/pipe").status, 0);
    Rows rows;
    for (const nlohmann::json& row :
         run({"check", folder / "maze.txt", folder / "class", "-a", "dfs", "--json"}).json())
        rows.push_back(row["file"].get<std::string>().substr((folder / "class/").size()) + ' ' +
                       row["explanation"].get<std::string>());
    EXPECT_THAT(
        rows, ElementsAre("empty This folder has no files.", "hidden This folder has no files.",
                          StartsWith("linked/out.txt The same"), StartsWith("linked.txt The same"),
                          StartsWith("loop It is a link to a folder that it lies in"),
                          StartsWith("lost It is a link to something that is not there"),
                          StartsWith("pipe It is a pipe")));
}

TEST_F(Checking, TheSummaryHasTheCommonestMistakeFirst) {
    folder.write("class/a", asList(Student{.stopsAtGoal = false}.solve(maze)));
    folder.write("class/b", solved("bfs", "visits"));
    folder.write("class/c", solved("bfs", "visits"));
    folder.write("class/d", "Path:\n" + solved("bfs", "path"));
    EXPECT_THAT(
        split(shell("cd " + folder / "class" + " && \"$PROGRAM\" check ../maze.txt * -a dfs").err),
        ElementsAre("   2 a queue for a stack: b and c", "   1 no test for the goal: a",
                    "0 match, 0 variant, 3 wrong, 0 unreadable, 1 path"));
    EXPECT_EQ(run({"check", folder / "maze.txt", folder / "class/d", "-a", "dfs"}).status, 0);
    EXPECT_EQ(
        run({"check", folder / "maze.txt", folder / "class/d", "-a", "dfs", "--strict"}).status, 1);
}

TEST_F(Checking, TheManualsMazeForMarkingLeavesNothingUnproved) {
    std::string script =
        "cd " + folder.path().string() + " && turtlemaze() { \"$PROGRAM\" \"$@\"; }";
    const std::string manual = contentsOf(PROJECT_FOLDER "/docs/marking.md");
    for (const std::string& line : split(manual.substr(manual.find("## Marking printed output"))))
        script += line.starts_with("    ") ? '\n' + line : "";
    EXPECT_THAT(shell(script).err, HasSubstr("1 match, 1 variant, 1 wrong"));
    for (const std::string search : {"recursive", "dfs", "bfs"}) {
        const std::string marks =
            folder.write("marks", run({"solve", folder / "lab.txt", "-a", search}).out);
        EXPECT_THAT(
            run({"check", folder / "lab.txt", marks, "-a", search, "--json"}).json()[0]["warnings"],
            IsEmpty())
            << search;
    }
}

} // namespace

} // namespace turtlemaze
