#include "formats/samples.hpp"
#include "formats/writers.hpp"
#include "helpers/helpers.hpp"
#include "support/words.hpp"

#include <fmt/format.h>
#include <rapidcheck/gtest.h>

#include <map>

namespace turtlemaze {

namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string asUtf16(const std::string& text, bool isBigEndian) {
    std::string bytes;
    const auto add = [&](char32_t unit) {
        bytes += static_cast<char>(isBigEndian ? unit >> 8U : unit);
        bytes += static_cast<char>(isBigEndian ? unit : unit >> 8U);
    };
    for (const char32_t character : U'\uFEFF' + decodeUtf8(text)) {
        if (character > 0xFFFF)
            add(0xD800 + ((character - 0x10000) >> 10U));
        add(character > 0xFFFF ? 0xDC00 + (character & 0x3FFU) : character);
    }
    return bytes;
}

/// The maze that `text` reads as, or the error.
Rows readAsRows(const std::string& text, const ReadOptions& options = {}) {
    Rows rows;
    const std::string error = errorFrom([&] { rows = rowsOf(*readMaze(text, options).maze); });
    return error.empty() ? rows : Rows{error};
}

TEST(Formats, EachSampleReadsAsItsMazeAndSaysIfItGuessed) {
    for (const Sample& sample : formatSamples()) {
        SCOPED_TRACE(sample.name);
        EXPECT_EQ(readAsRows(sample.text), sample.expected);
        EXPECT_EQ(readAsRows(sample.text, {.format = formatNamed(sample.format)}), sample.expected);
        EXPECT_EQ(errorFrom([&] {
                      const MazeFile file = readMaze(sample.text);
                      EXPECT_EQ(nameOf(file.format), sample.format);
                      EXPECT_EQ(!file.notes.empty(), sample.isGuessed)
                          << joined(withFlags(file.notes));
                  }),
                  "");
    }
}

TEST(Formats, HowAFileWasSavedChangesNothing) {
    for (const auto& [name, format, text, expected, isGuessed] : formatSamples()) {
        const std::map<std::string, std::string> variants = {
            {"CRLF", replaced(text, "\n", "\r\n")},
            {"CR", replaced(text, "\n", "\r")},
            {"BOM", "\xEF\xBB\xBF" + text},
            {"UTF-16LE", asUtf16(text, false)},
            {"UTF-16BE", asUtf16(replaced(text, "\n", "\r\n"), true)},
            {"no final newline", text.substr(0, text.size() - 1)},
            {"blank lines", "\n  \n" + text + "\n\n"},
            {"trailing spaces", replaced(text, "\n", "  \n")},
            {"trimmed", replaced(replaced(text, "  \n", "\n"), " \n", "\n")},
            {"non-breaking spaces", replaced(text, " ", "\u00A0")},
            {"indented", "    " + replaced(text, "\n", "\n    ")},
            {"indented by a tab", "\t" + replaced(text, "\n", "\n\t")},
            {"fenced", "Here is my maze:\n\n```text\n" + text + "```\nThanks!\n"},
            {"titled", "Maze 12 (hard)\n\n" + text},
            {"commented", "# The lab's maze\n#\n" + text + "\n// end of file\n"},
            {"Russian title", "Лабиринт\n" + text}};
        for (const auto& [variant, bytes] : variants)
            EXPECT_EQ(readAsRows(bytes), expected) << name << ", " << variant;
    }
}

TEST(Formats, WhatIsNoMazeGetsItsCause) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "empty"},
             {" \n\n", "empty"},
             {std::string("\x7F"
                          "ELF\0\0\1",
                          7),
              "binary"},
             {"Dear class,\n\nplease solve the maze by Friday.\n", "reads as text"},
             {"#####\n#S S#\n###E#\n", "line 2, column 4: This is a second start"},
             {"+++\n+ +\n+++\n", "no start"},
             {"3 3\n1 1\n0 0\n#..\n.#.\n..#\n", "on a wall"},
             {"1000000000 5\n*****\n*s f*\n*****\n", "too large"},
             {"type octile\nheight 1000000000\nwidth 4\nmap\n....\n", "too large"},
             {'S' + std::string(16384, '.'), "too large"},
             {"1 1\n1 2\n2 2\n3 2\n3 3\n", "list of squares"},
             {"(1, 1)\n(1, 2)\n(2, 2)\n(3, 2)\n(3, 3)\n", "list of squares"},
             {"###\n###\n", "no open square"}})
        EXPECT_THAT(readAsRows(text), ElementsAre(HasSubstr(cause)));
    EXPECT_THAT(readAsRows("+++\n+S+\n+?+\n", {.format = Format::Turtle}),
                ElementsAre(HasSubstr("line 3, column 2")));
}

TEST(Formats, RowNumbersOfAnyWidthAndAlignmentAreSkipped) {
    const Rows room = openRoom(12);
    for (const char* label : {"{} ", "{:<2} ", "{:>2} ", "{:02}:", "Row {}: "}) {
        std::string text;
        for (std::size_t row = 0; row < room.size(); ++row)
            text += fmt::format(fmt::runtime(label), row) + room[row] + '\n';
        EXPECT_EQ(readAsRows(text), room) << label;
    }
    EXPECT_EQ(readAsRows("          11\n012345678901\n" + joined(room)), room);
}

TEST(Formats, CostsThatCountUpAreNoRuler) {
    for (const Rows& rows : {Rows{"123456789", "S+++++++G", "+++++++++"},
                             {"S++++++++", "123456789", "++++++++G"},
                             {"S++++", "1 + +", "2 + +", "3 + +", "G++++"},
                             {"1 S+", "2 ++", "3 G+"},
                             {"S++", "2 5", "4 3", "9 2", "7 7", "3 4", "2 2", "5 5", "++G"}})
        EXPECT_EQ(joined(readAsRows(joined(rows))), replaced(joined(rows), "1", " "));
}

TEST(Formats, AWrongHeaderGetsANoteWithBothSizes) {
    EXPECT_THAT(withFlags(readMaze("4 9\n*****\n*s f*\n*****\n").notes),
                ElementsAre(AllOf(HasSubstr("4 by 9"), HasSubstr("3 by 5"))));
}

TEST(Formats, SpreadsheetLeftoversChangeNothing) {
    const Rows expected = {"S+ ", " +G", "   "};
    EXPECT_EQ(readAsRows("S,1,0\n,,\n0,1,G\n  \n0,0,0\n,,\n", {.wall = "1"}), expected);
    EXPECT_EQ(
        readAsRows(",0.0,1.0,2.0\n0.0,S,1.0,0.0\n1.0,0.0,1.0,G\n2.0,0.0,0.0,0.0\n", {.wall = "1"}),
        expected);
    EXPECT_EQ(readAsRows("My maze;;;\nA;B;C;\nS;1;0;\n0;1;G;\n0;0;0;\n", {.wall = "1"}), expected);
    EXPECT_EQ(readAsRows("3,3,,\nS,X,,\n,X,G,\n,,,\n"), expected);
    EXPECT_EQ(readAsRows("Ｓ＃．\n．＃Ｇ\n．．．\n"), expected);
    EXPECT_THAT(readAsRows("Note;S;N;W;E;cell\nok;0;0;0;1.0;(1, 1)\nok;0;0;1;0;(1, 2)\n"),
                ElementsAre("+++++", "+G S+", "+++++"));
}

TEST(Formats, MazesInsideOtherDocumentsReadRight) {
    const Rows expected = {"+++++", "+S+ +", "+ + +", "+  G+", "+++++"};
    for (
        const std::string text :
        {"maze = \"\"\"#####\n#S# #\n# # #\n#  E#\n#####\"\"\"\n",
         "maze = '''\n#####\n#S# #\n# # #\n#  E#\n#####\n'''\n",
         "My maze\n-------\n+---+---+\n| S |   |\n+   +   +\n|     G |\n+---+---+\n",
         "+___+___+\n| S |   |\n+   +   +\n|     G |\n+___+___+\n",
         "| a | b | c | d | e |\n|---|---|---|---|---|\n| X | X | X | X | X |\n| X | S | X |   | X "
         "|\n| X |   | X |   | X |\n| X |   |   | G | X |\n| X | X | X | X | X |\n",
         "###############\n### S ###   ###\n###   ###   ###\n###       E ###\n###############\n",
         "#####\n#\x1b[32mS\x1b[0m# #\n# # #\n#  E#\n#####\n",
         "start, end = (1, 1), (3, "
         "3)\nm.append([1,1,1,1,1])\nm.append([1,0,1,0,1])\nm.append([1,0,1,0,1])\nm.append([1,0,0,"
         "0,1])\nm.append([1,1,1,1,1])\n",
         R"({"start": [1, 1], "grid": [[1,1,1,1,1],[1,0,1,0,1],[1,0,1,0,1],[1,0,0,0,1],[1,1,1,1,1]], "end": [3, 3]})",
         "int startRow = 1, startCol = 1;\nPoint goal = new Point(3, 3);\n#####\n# # #\n# # #\n#   "
         "#\n#####\n"})
        EXPECT_EQ(readAsRows(text), expected) << text;
}

TEST(Formats, AStrayCharacterIsPointedOut) {
    EXPECT_THAT(withFlags(readMaze("++++++\n+S ?G+\n++++++\n").notes),
                Contains(HasSubstr("line 2, column 4")));
}

TEST(Formats, OptionsSettleWhatAFileLeavesOpen) {
    const ReadOptions options{Point::at(0, 0), {Point::at(1, 2)}, "0"};
    const MazeFile file = readMaze("1,1,0\n0,1,1\n", options);
    EXPECT_THAT(rowsOf(*file.maze), ElementsAre("S +", "+ G"));
    EXPECT_THAT(file.notes, IsEmpty());
}

RC_GTEST_PROP(Formats, TheTurtleFormatHoldsAnyMaze, (unsigned seed)) {
    std::mt19937 random(seed);
    Grid<Terrain> terrain(1 + static_cast<int>(random() % 7), 1 + static_cast<int>(random() % 7));
    Grid<SquareCost> costs(terrain.rows(), terrain.cols(), 1);
    const unsigned kinds = 2 + random() % 9;
    std::vector<Point> ends;
    for (int i = 0; i < 40; ++i) {
        ends.push_back(Point::at(static_cast<int>(random() % terrain.rows()),
                                 static_cast<int>(random() % terrain.cols())));
        terrain[ends.back()] = Terrain::Floor;
        costs[ends.back()] = static_cast<SquareCost>(1 + random() % (kinds - 1));
    }
    const Maze maze(terrain, ends.back(),
                    {ends.begin(), ends.begin() + static_cast<int>(random() % 3)},
                    {.thinWalls = random() % 4 == 0}, costs);
    const std::string text = writeTurtle(maze);
    RC_LOG() << text;
    RC_ASSERT((*readMaze(text).maze == maze));
}

RC_GTEST_PROP(Formats, CecsAndCsvHoldWallsAndEnds, (unsigned seed)) {
    const auto maze = mazeOf(randomRows(seed));
    for (const std::string format : {"cecs", "csv"}) {
        const WrittenMaze written = writeMaze(*maze, writableFormatNamed(format));
        RC_LOG() << written.bytes;
        RC_PRE(maze->openSquares() < maze->terrain().area());
        RC_ASSERT(written.losses.empty() || format == "csv");
        RC_ASSERT(readAsRows(written.bytes, {.wall = format == "csv" ? "1" : "*"}) ==
                  rowsOf(*maze));
    }
}

TEST(Convert, SavesAWalledMazeBareAndSaysWhatIsLost) {
    const ScratchFolder folder;
    EXPECT_EQ(run({"convert", "garden", "-o", folder / "a.txt"}).err, "");
    EXPECT_EQ(contentsOf(folder / "a.txt"), contentsOf(PROJECT_FOLDER "/mazes/garden.txt"));
    EXPECT_THAT(run({"convert", "swamp", "-o", folder / "a.csv"}).err,
                HasSubstr("cannot hold costs"));
    EXPECT_THAT(run({"convert", "level1", "-o", "-", "--to", "cecs"}).out,
                contentsOf(PROJECT_FOLDER "/mazes/level1.txt"));
    EXPECT_THAT(run({"convert", "garden", "-o", folder / "none/a.txt"}).err,
                HasSubstr("Cannot write"));
}

TEST(Info, ShowsWhatWasRead) {
    const ScratchFolder folder;
    const std::string file = folder.write("a", "+--+--+\n|S   G|\n+--+--+\n");
    EXPECT_THAT(run({"info", file}).out,
                AllOf(HasSubstr("thin"), HasSubstr("start 'S'"), HasSubstr("3 rows by 5 columns"),
                      HasSubstr("(1, 3)")));
    EXPECT_EQ(run({"info", file, "--json"}).json()["goals"].dump(), "[[1,3]]");
    EXPECT_EQ(run({"solve", file, "--json"}).json()["cell_moves"], 1);
}

TEST(Limits, EndlessInputIsRefusedWithinAGigabyte) {
#ifdef TURTLEMAZE_SANITIZED
    const std::string cap; // the sanitizers reserve far more address space than that
#else
    const std::string cap = "ulimit -v 1048576; ";
#endif
    EXPECT_THAT(shell(cap + "\"$PROGRAM\" solve /dev/zero").err, HasSubstr("binary"));
    EXPECT_THAT(shell(cap + "yes '+ +' | \"$PROGRAM\" solve -").err, HasSubstr("too many rows"));
    EXPECT_THAT(shell(cap + "tr '\\0' + </dev/zero | \"$PROGRAM\" solve -").err,
                HasSubstr("too many columns"));
    EXPECT_THAT(shell(cap + "yes '' | \"$PROGRAM\" info -").err, HasSubstr("blank"));
}

TEST(Limits, ARunOfQuotesIsRefused) {
    for (const std::string opening : {"", "[", "m = ("})
        for (const char quote : {'"', '\''})
            EXPECT_THAT(errorFrom([&] { readMaze(opening + std::string(400'000, quote), {}); }),
                        Not(IsEmpty()));
}

TEST(Limits, ReadingCanBeCancelled) {
    Progress cancelled;
    cancelled.cancel();
    for (const std::string& text : {joined(openRoom(9)), std::string("1,1,1\n1,0,0\n1,1,1\n")})
        EXPECT_THROW(readMaze(text, {}, cancelled), Cancelled);
}

// Anything but a maze or an Error escapes readAsRows(), and fails the test.
TEST(Fuzzing, DamagedSamplesAndWhatTheFuzzerFoundAreReadOrRefused) {
    for (const auto& entry :
         std::filesystem::directory_iterator(PROJECT_FOLDER "/tests/fuzz/found"))
        EXPECT_NO_THROW(readAsRows(contentsOf(entry.path()))) << entry.path();
    std::mt19937 random(4);
    for (const Sample& sample : formatSamples()) {
        std::string text = sample.text;
        for (int damage = 0; damage < 20; ++damage) {
            text.replace(random() % text.size(), random() % 3,
                         sample.text.substr(random() % sample.text.size(), 1 + random() % 3));
            EXPECT_NO_THROW(readAsRows(text)) << text;
        }
    }
}

} // namespace

} // namespace turtlemaze
