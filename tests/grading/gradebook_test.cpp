#include "grading/classes.hpp"
#include "grading/tables/gradebook.hpp"
#include "grading/tables/marks_table.hpp"

namespace turtlemaze {

namespace {

struct Scored {
    Submitter student;
    std::optional<double> share;
};

Gradebook::Filled filledIn(const std::string& table, const std::vector<Scored>& scores,
                           const std::string& column = "", std::optional<double> points = {}) {
    const ScratchFolder folder;
    std::vector<ClassRow> rows;
    std::vector<std::optional<double>> shares;
    for (const Scored& scored : scores) {
        rows.push_back({scored.student});
        shares.push_back(scored.share);
    }
    return Gradebook(folder.write("book.csv", table), column, points).filled(rows, shares);
}

Submitter ofMoodle(const std::string& name, const std::string& id) {
    return {name, id, "", CourseSystem::Moodle};
}

Submitter ofCanvas(const std::string& id) {
    return {"someone", id, "", CourseSystem::Canvas};
}

std::string worksheetWith(const std::string& first, const std::string& second) {
    return fmt::format(
        "\xEF\xBB\xBFIdentifier,\"Full name\",Group,Grade,\"Maximum Grade\",\"Online text\","
        "\"Last modified (grade)\"\r\n"
        "\"Participant 11\",\"Ann Example\",\"Team A\",{},20.00,\"two\nlines, "
        "\"\"quoted\"\"\",-\r\n"
        "\"Participant 1\",\"Ann Example\",\"Team A\",{},20.00,,-\r\n"
        "\"Participant 13\",\"Cy Blank\",\"Team B\",7.00,20.00,,-",
        first, second);
}

TEST(Gradebook, MoodlesWorksheetChangesOnlyInItsGradesWhichFitItsMaximum) {
    const std::vector<Scored> scores = {{ofMoodle("Ann Example", "1"), 1},
                                        {ofMoodle("Ann Example", "11"), 0.625},
                                        {ofMoodle("Cy Blank", "13"), std::nullopt},
                                        {ofMoodle("Di Dropped", "99"), 1}};
    const Gradebook::Filled filled = filledIn(worksheetWith("", ""), scores);
    EXPECT_EQ(filled.bytes, worksheetWith("12.5", "20"));
    EXPECT_THAT(filled.notes, Contains(HasSubstr("Di Dropped")));
    EXPECT_EQ(filledIn(worksheetWith("", ""), scores, "", 8).bytes, worksheetWith("5", "8"));
    EXPECT_THAT(errorFrom([&] { filledIn(worksheetWith("", ""), scores, "", 50); }),
                HasSubstr("go up to 20"));
}

TEST(Gradebook, AMoodleGroupsNumberIsNotAParticipants) {
    EXPECT_EQ(filledIn(worksheetWith("", ""), {{ofMoodle("Team A", "13"), 0.5}}).bytes,
              worksheetWith("10", "10"));
}

TEST(Gradebook, AWorksheetInAnotherLanguageKeepsItsDelimiterEncodingAndDecimalComma) {
    const auto table = [](char between, const std::string& grade) {
        return fmt::format(
            "ID{0}Vollst\xE4ndiger Name{0}Status{0}Bewertung{0}Bestwertung{0}Zuletzt\n"
            "Teilnehmer/in5{0}Max Muster{0}abgegeben{0}{1}{0}\"10,00\"{0}-\n",
            between, grade);
    };
    const std::vector<Scored> scores = {{ofMoodle("Max Muster", "5"), 0.975}};
    EXPECT_EQ(filledIn(table(';', ""), scores).bytes, table(';', "9,75"));
    EXPECT_EQ(filledIn(table(',', "\"10,00\""), scores).bytes, table(',', "\"9,75\""));
    EXPECT_EQ(filledIn(table(',', ""), scores).bytes, table(',', "\"9,75\""));
}

std::string canvasBookWith(const std::string& ann, const std::string& bob) {
    return fmt::format(
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Maze lab (8),Final Score\n"
        ",,,,,Manual Posting,,\n"
        "    Points Possible,,,,,5.00,50.00,(read only)\n"
        "\"Example, Ann\",101,102,ann@example.edu,A,4.00,{},80\n"
        "\"Sample, Bob\",102,s2,bob@example.edu,A,,{},\n"
        "\"Test, Cy\",103,s3,cy@example.edu,A,,EX,\n",
        ann, bob);
}

TEST(Gradebook, CanvassColumnIsTheUnmarkedOneOrElseMustBeNamed) {
    const std::vector<Scored> scores = {
        {ofCanvas("102"), 0.25}, {ofCanvas("101"), 1}, {ofCanvas("103"), 1}};
    EXPECT_EQ(filledIn(canvasBookWith("", ""), scores).bytes, canvasBookWith("50", "12.5"));
    EXPECT_THAT(errorFrom([&] { filledIn(canvasBookWith("3", ""), scores); }),
                HasSubstr("--column with 'Quiz (7)' or 'Maze lab (8)'"));
    const Gradebook::Filled named = filledIn(canvasBookWith("3", ""), scores, "maze lab");
    EXPECT_EQ(named.bytes, canvasBookWith("50", "12.5"));
    EXPECT_THAT(named.notes, Contains("That changes 1 earlier score."));
}

TEST(Gradebook, StudentsOfAnotherSystemAreFoundByAddressIdOrAnUnsharedName) {
    const Submitter bySid = {"A. E.", "102", "", CourseSystem::Gradescope};
    EXPECT_EQ(filledIn(canvasBookWith("", ""), {{bySid, 1}, {{"bob_sample"}, 0.5}}).bytes,
              canvasBookWith("50", "25"));
    EXPECT_EQ(filledIn(canvasBookWith("", ""), {{{"B", "", "Bob@example.edu"}, 1}}).bytes,
              canvasBookWith("", "50"));
    EXPECT_EQ(filledIn(worksheetWith("", ""), {{{"Ann Example"}, 1}}).bytes, worksheetWith("", ""));
    EXPECT_EQ(filledIn(canvasBookWith("", ""), {{{"Bob Sample"}, 1}, {{"bob sample"}, 0}}).bytes,
              canvasBookWith("", ""));
}

TEST(Gradebook, AnyOtherFileIsRefusedByName) {
    for (const char* table : {"", "name,points\nAnn,3\n", "Identifier,Full name,Grade\n"})
        EXPECT_THAT(errorFrom([&] { filledIn(table, {}); }), HasSubstr("book.csv: It is neither"));
    EXPECT_THAT(errorFrom([] { filledIn("Student,ID\n\"Ann,1\n", {}); }), HasSubstr("row 2"));
}

TEST(MarksTable, HasRoundedScoresAndNoFormulas) {
    const std::vector<ClassRow> rows = {
        {{"=1+1", "7"}, {Grade::Wrong, "@a.py", 2, 3, "a crash", 12, "+ \"x\",\ny"}, true},
        {{"Bob"}, {Grade::Wrong, "b.py", 1, 40, "", 0, "No."}},
        {{"Cy"}, {Grade::Unreadable, "", 0, 40, "", 0, "Empty."}}};
    EXPECT_EQ(
        marksTable(rows, 5),
        "student,id,file,verdict,passed,mazes,score,mistake,line,explanation\n"
        "'=1+1,7,'@a.py,wrong,2,3,3.33,a crash,12,\"'+ \"\"x\"\", y It was handed in late.\"\n"
        "Bob,,b.py,wrong,1,40,0.13,,,No.\n"
        "Cy,,,unreadable,0,40,,,,Empty.\n");
    EXPECT_THAT(marksTable({{{"Zoë"}}}, 5), StartsWith("\xEF\xBB\xBFstudent,"));
}

} // namespace

} // namespace turtlemaze
