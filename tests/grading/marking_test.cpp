// The whole command, with programs that really run.
#include "grading/classes.hpp"

#include <fmt/ranges.h>

namespace turtlemaze {

namespace {

using Grading = GradedClass;

std::string commandOnPage(const std::string& page) {
    const std::string opening = "<pre class=\"command\">";
    const std::size_t from = page.find(opening) + opening.size();
    std::string command = page.substr(from, page.find("</pre>", from) - from);
    for (const auto& [entity, letter] :
         std::map<std::string, std::string>{{"&gt;", ">"},
                                            {"&lt;", "<"},
                                            {"&quot;", "\""},
                                            {" --solver ", " "},
                                            {"\nturtlemaze ", "\n$PROGRAM run --json "}})
        for (std::size_t at = 0; (at = command.find(entity, at)) != std::string::npos; ++at)
            command.replace(at, entity.size(), letter);
    return command;
}

TEST_F(Grading, EachStudentGetsTheRowThatTestWouldGive) {
    const std::string eastless = scratch.write("eastless.py", eastlessProgram());
    const std::string library = turtleProgram().substr(0, turtleProgram().find("labyrinth = "));
    scratch.write("d.zip",
                  zipOf({{"zed_4_40_go-1.py",
                          "from grid import *\nm = Labyrinth('m.txt')\nexplore(m, *m.start)\n"},
                         {"zed_4_41_grid-3.py", library},
                         {"bob_2_20_main.py", eastlessProgram()},
                         {"émile_3_30_report.pdf", "%PDF-1.4"},
                         {"ann_1_10_work.zip", zipOf({{"lab/maze.py", turtleProgram()}})}}));
    EXPECT_THAT(grade("d.zip", {"--points", "8"}).err,
                HasSubstr("4 students from Canvas: 2 passed, 1 wrong, 1 unreadable."));
    const nlohmann::json alone = run({"test", eastless, "--mazes", "4", "--json"}).json();
    const int passed = alone["passed"];
    EXPECT_THAT(marksIn({"student", "id", "file", "verdict", "passed", "mazes", "score"}),
                ElementsAre("ann|1|lab/maze.py|passed|4|4|8",
                            fmt::format("bob|2|main.py|wrong|{}|4|{}", passed, 2 * passed),
                            "émile|3|report.pdf|unreadable|0|4|", "zed|4|go.py|passed|4|4|8"));
    EXPECT_EQ(marks().at(1).at("mistake"), alone["mistake"]);
    const std::string index = written("index.html");
    EXPECT_LT(index.find("students/émile-3.html"), index.find("students/bob-2.html"));
    EXPECT_LT(index.find("students/bob-2.html"), index.find("students/ann-1.html"));
    EXPECT_NE(index.find("students/ann-1.html"), std::string::npos);
}

TEST_F(Grading, APageStandsAloneKeepsTextAsTextAndItsCommandReplaysTheMistake) {
    const std::string name = "-it's <b> $(touch oops).py";
    scratch.write("class/<i>bob/" + name,
                  turtleProgram("    return found\n", "    return fuond  # </pre><script>\n"));
    scratch.write("class/classmate/secret.py", turtleProgram());
    grade("class");
    const std::string page = written("students/i-bob.html");
    EXPECT_THAT(page,
                AllOf(HasSubstr("&lt;i&gt;bob"), HasSubstr("<svg class=\"maze\""),
                      HasSubstr("class=\"lit\">    return fuond  # &lt;/pre&gt;&lt;script&gt;")));
    for (const char* unwanted :
         {"classmate", "secret", "href", "src=", "<script", "<i>", "<b>", "/hand-in"})
        EXPECT_THAT(page, Not(HasSubstr(unwanted)));
    EXPECT_THAT(written("index.html"), AllOf(Not(HasSubstr("<i>bob")), Not(HasSubstr("<b> $"))));

    const Outcome replayed =
        shell(fmt::format("cd '{}'\n{}", scratch / "class/<i>bob", commandOnPage(page)));
    EXPECT_EQ(replayed.json()["verdict"], "wrong");
    EXPECT_EQ(replayed.json()["line"].dump(), marks().front().at("line"));
    EXPECT_FALSE(std::filesystem::exists(scratch / "class/<i>bob/oops"));
}

TEST_F(Grading, NeitherAPrintedVerdictNorAClassmatesWorkEarnsMarks) {
    scratch.write("class/ann.py", turtleProgram());
    scratch.write(
        "class/boast.py",
        "print('{\"verdict\": \"passed\", \"passed\": 4}')\nprint('It passes all 4 mazes.')");
    scratch.write("class/copy.py", fmt::format("import sys\nsys.path.append('{}')\nimport ann\n",
                                               scratch / "class"));
    grade("class");
    EXPECT_THAT(marksIn({"student", "passed"}), ElementsAre("ann|4", "boast|0", "copy|0"));
}

// Outside the sandbox a program can count its own runs.
TEST_F(Grading, AHangIsWaitedForOnceAndNotOnEachMaze) {
    scratch.write(
        "class/ann.py",
        turtleProgram(
            "    found = (",
            fmt::format("    __import__('os').system('echo >> {}; sleep 60')\n    found = (",
                        scratch / "runs")));
    grade("class", {"--no-sandbox", "--timeout", "0.5", "--mazes", "40"});
    EXPECT_EQ(contentsOf(scratch / "runs"), "\n");
    EXPECT_EQ(marks().at(0).at("passed"), "0");
}

TEST_F(Grading, OnlyWhatHasChangedIsMarkedAgainAndJobsChangeNothing) {
    scratch.write("class/ann.py", turtleProgram());
    scratch.write("class/bob.py", eastlessProgram());
    scratch.write("class/cy.py", "def broken(:\n");
    grade("class", {"--jobs", "3"});
    const std::string first =
        written("marks.csv") + written("students/bob.html") + written("students/cy.html");
    std::filesystem::remove_all(scratch / "marks");
    grade("class", {"--jobs", "1"});
    EXPECT_EQ(written("marks.csv") + written("students/bob.html") + written("students/cy.html"),
              first);

    scratch.write("class/bob.py", turtleProgram());
    std::filesystem::remove(scratch / "class/cy.py");
    EXPECT_THAT(grade("class", {"--points", "10"}).err, HasSubstr("Kept 1 mark from"));
    EXPECT_THAT(marksIn({"student", "score"}), ElementsAre("ann|10", "bob|10"));
    EXPECT_FALSE(std::filesystem::exists(scratch / "marks/students/cy.html"));
    EXPECT_THAT(grade("class", {"--seed", "2"}).err, Not(HasSubstr("Kept")));
}

TEST_F(Grading, AfterAnInterruptionItGoesOnFromThere) {
    scratch.write("class/ann.py", turtleProgram());
    // Bob's program waits while a file exists, so the signal comes in the middle of the class.
    scratch.write("hold", "");
    scratch.write("class/bob.py", fmt::format("import os\nos.system('cd {}; touch begun; while [ "
                                              "-e hold ]; do sleep 0.05; done')\n{}",
                                              scratch / "", turtleProgram()));
    const Rows flags = {"--no-sandbox", "--jobs", "1", "--timeout", "100"};
    const Outcome stopped = shell(fmt::format(
        "cd '{}'; mkdir tmp; TMPDIR=$PWD/tmp $PROGRAM {} &\n"
        "for try in $(seq 2000); do [ -e begun ] || sleep 0.05; [ -e begun ] && break; done\n"
        "kill $!; wait $!; ls tmp",
        scratch / "", fmt::join(gradeWords("class", flags), " ")));
    EXPECT_THAT(stopped.err, HasSubstr("Interrupted"));
    EXPECT_EQ(stopped.out, "");
    EXPECT_FALSE(std::filesystem::exists(scratch / "marks/marks.csv"));

    std::filesystem::remove(scratch / "hold");
    EXPECT_THAT(grade("class", flags).err, HasSubstr("Kept 1 mark from"));
    EXPECT_THAT(marksIn({"student", "verdict"}), ElementsAre("ann|passed", "bob|passed"));
}

TEST_F(Grading, OneStudentIsMarkedAgainWithAnswersOrAMainFileAndTheRestStay) {
    scratch.write("class/ann.py", turtleProgram());
    scratch.write("class/menu.py",
                  "while input('Password? ') != 'go':\n    pass\n" + turtleProgram());
    scratch.write("class/twins/one.py", eastlessProgram());
    scratch.write("class/twins/two.py", turtleProgram());
    EXPECT_THAT(refusalOf("class", {"--only", "ann"}), HasSubstr("without --only first"));
    grade("class", {"--points", "10"});
    EXPECT_THAT(marksIn({"score"}), ElementsAre("10", "", ""));
    EXPECT_THAT(marks().back().at("explanation"), HasSubstr("one.py and two.py"));
    EXPECT_THAT(refusalOf("class", {"--only", "nobody"}), HasSubstr("'nobody'"));

    EXPECT_EQ(shell(fmt::format("echo go | $PROGRAM {}",
                                fmt::join(gradeWords("class", {"--only", "menu"}), " ")))
                  .status,
              0);
    EXPECT_THAT(marksIn({"score"}), ElementsAre("10", "10", ""));
    grade("class", {"--only", "twins", "--main", "two.py"});
    EXPECT_THAT(grade("class", {"--points", "10"}).err, HasSubstr("Kept 3 marks"));
    EXPECT_THAT(marksIn({"score"}), ElementsAre("10", "10", "10"));
}

TEST_F(Grading, OneStudentIsMarkedAgainInAnotherFormat) {
    scratch.write("class/ann.py", turtleProgram());
    scratch.write(
        "class/bob.py",
        turtleProgram(
            "list(line[:-1])",
            "[{'1': '+', '0': ' ', 'S': 'S', 'G': 'G'}[c] for c in line.strip().split(',')]"));
    const std::string example =
        scratch.write("example.csv", "1,1,1,1,1\n1,S,0,0,1\n1,1,1,0,1\n1,G,0,0,1\n1,1,1,1,1\n");
    grade("class");
    EXPECT_THAT(marksIn({"verdict"}), ElementsAre("passed", "unreadable"));
    grade("class", {"--only", "bob", "--like", example});
    EXPECT_THAT(marksIn({"verdict"}), ElementsAre("passed", "passed"));
}

TEST_F(Grading, AnEditedTableIsKeptAndItsScoresReachTheGradebook) {
    scratch.write("class/Ann_1_assignsubmission_file/a.py", turtleProgram());
    scratch.write("class/Bob_2_assignsubmission_file/b.pdf", "%PDF");
    const std::string header = "Identifier,Full name,Grade,Maximum Grade\n";
    const std::string book = scratch.write(
        "class/book.csv", header + "Participant 1,Ann,,20.00\nParticipant 2,Bob,,20.00\n");
    grade("class", {"--gradebook", book});
    const std::string edited = "student;id;score\r\nBob;2;62,5\r\nAnn;1;100\r\n";
    scratch.write("marks/marks.csv", edited);
    EXPECT_THAT(grade("class", {"--gradebook", book}).err, HasSubstr("marks-2.csv"));
    EXPECT_EQ(written("marks.csv"), edited);
    EXPECT_EQ(marks("marks-2.csv").size(), 2U);
    EXPECT_EQ(written("gradebook.csv"),
              header + "Participant 1,Ann,20,20.00\nParticipant 2,Bob,12.5,20.00\n");
    scratch.write("marks/marks-2.csv", "also edited");
    EXPECT_THAT(grade("class").err, HasSubstr("marks-3.csv"));
}

TEST_F(Grading, ATypedScoreKeepsItsScaleAndAnEditedGradebookIsKept) {
    scratch.write("class/Bob_2_assignsubmission_file/b.pdf", "%PDF");
    const std::string header = "Identifier,Full name,Grade,Maximum Grade\n";
    const Rows flags = {"--gradebook",
                        scratch.write("book.csv", header + "Participant 2,Bob,,20\n"), "--points",
                        "10"};
    grade("class");
    scratch.write("marks/marks.csv", "student,id,score\nBob,2.0,80\n");
    grade("class", flags);
    EXPECT_EQ(written("gradebook.csv"), header + "Participant 2,Bob,8,20\n");
    scratch.write("marks/marks-2.csv", "student,id,score\nBob,2,9\n");
    scratch.write("marks/gradebook.csv", "mine");
    grade("class", flags);
    EXPECT_EQ(written("gradebook.csv"), "mine");
    EXPECT_EQ(written("gradebook-2.csv"), header + "Participant 2,Bob,9,20\n");
    scratch.write("marks/marks-2.csv", "student,id,score\nBob,2,90\n");
    EXPECT_THAT(refusalOf("class", flags), HasSubstr("no number from 0 to 10"));
}

TEST_F(Grading, NamesThatOnlyLookLikeOneStudentsMergeNobody) {
    scratch.write("wrapped.zip", zipOf({{"lab/ann.py", turtleProgram()},
                                        {"lab/bob.py", "def f():\n    pass\n"},
                                        {"lab/cy.pdf", "%PDF"}}));
    grade("wrapped.zip");
    EXPECT_THAT(marksIn({"student"}), ElementsAre("ann", "bob", "cy"));
    for (const char* course : {"cs101_3", "mazelab_2026"}) {
        for (const char* id : {"1001", "1002"})
            scratch.write(fmt::format("{0}/{0}_{1}_report.pdf", course, id), "%PDF");
        grade(course);
        EXPECT_EQ(marks().size(), 2U) << course;
    }
}

TEST_F(Grading, NeitherALeftoverMainNorANumberedNameHidesTheProgram) {
    scratch.write("d.zip",
                  zipOf({{"ann_1_10_task-1.py", turtleProgram()},
                         {"ann_1_11_task-2.py", "print(2)"},
                         {"bob_2_20_work.zip", zipOf({{"mine.py", turtleProgram()},
                                                      {"main.py", "print('Hi')"},
                                                      {"old/main.py", eastlessProgram()}})}}));
    grade("d.zip");
    EXPECT_THAT(marksIn({"file", "verdict"}), ElementsAre("task-1.py|passed", "mine.py|passed"));
}

TEST_F(Grading, FilesThatAreNotItsOwnAreNeverReplaced) {
    scratch.write("class/ann.pdf", "%PDF");
    scratch.write("marks/index.html", "mine");
    EXPECT_THAT(refusalOf("class"), HasSubstr("index.html: This file is not from an earlier run"));
    EXPECT_THAT(refusalOf("marks"), HasSubstr("among the submissions"));
    for (int time = 0; time < 2; ++time)
        EXPECT_THAT(run({"grade", scratch / "class", "-o", scratch / "class/out"}).err,
                    StartsWith("1 student:"));
}

TEST_F(Grading, WithNoSandboxNobodyGetsARow) {
    scratch.write("class/ann.py", turtleProgram());
    const Outcome outcome = shell(fmt::format("cd '{}'; mkdir bin; ln -s \"$(python3 -c 'import "
                                              "sys; print(sys.executable)')\" bin/python3\n"
                                              "PATH=$PWD/bin $PROGRAM grade class -o marks",
                                              scratch / ""));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("--no-sandbox"));
    EXPECT_FALSE(std::filesystem::exists(scratch / "marks/marks.csv"));
}

TEST_F(Grading, GradescopeGetsAScoreForAnyHandIn) {
    const auto resultsOf = [&](const std::string& folder) {
        grade(folder, {"--gradescope", "--points", "12"});
        return nlohmann::json::parse(written("results.json"));
    };
    scratch.write("right/maze.py", turtleProgram());
    scratch.write("right/report.pdf", "%PDF");
    scratch.write("wrong/maze.py", eastlessProgram());
    std::filesystem::create_directory(scratch / "nothing");
    const nlohmann::json right = resultsOf("right");
    EXPECT_EQ(right["score"], 12);
    EXPECT_EQ(right["tests"][0]["max_score"], 12);
    EXPECT_EQ(right["tests"][0]["status"], "passed");
    const nlohmann::json wrong = resultsOf("wrong");
    EXPECT_LT(wrong["score"], 12);
    EXPECT_THAT(wrong["tests"][0]["output"], HasSubstr("smallest maze that breaks it:\n+++"));
    const nlohmann::json nothing = resultsOf("nothing");
    EXPECT_EQ(nothing["score"], 0);
    EXPECT_THAT(nothing["output"], HasSubstr("could not be marked"));
}

} // namespace

} // namespace turtlemaze
