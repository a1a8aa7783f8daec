// Who is found in a download, and with which files. Nothing is run.
#include "grading/classes.hpp"
#include "grading/files/main_file.hpp"
#include "grading/marking/workbench.hpp"
#include "grading/roster/roster.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace turtlemaze {

namespace {

using testing::UnorderedElementsAre;
using Entries = std::vector<ZipEntry>;

/// "name|id|path=bytes path=bytes" for each student, as the files are laid out to be run.
Rows classAt(const std::string& path, const std::string& encoding = usualNameEncoding) {
    const Progress unwatched;
    const Roster roster({path, {}, encoding}, Roster::WholeClass, unwatched);
    Rows students;
    for (const HandIn& handIn : roster.handIns()) {
        const Workbench bench(handIn, encoding, unwatched);
        Rows files;
        for (const StoredFile& file : bench.files())
            files.push_back(file.path + '=' + contentsOf(file.place));
        for (const Submitter& student : handIn.students)
            students.push_back(fmt::format("{}|{}|{}{}", student.name, student.id,
                                           fmt::join(files, " "), handIn.isLate ? "|late" : ""));
    }
    return students;
}

Rows classIn(const Entries& entries, const std::string& name = "download.zip") {
    const ScratchFolder folder;
    return classAt(folder.write(name, zipOf(entries)));
}

TEST(Roster, ReadsEachOfMoodlesForms) {
    EXPECT_THAT(classIn({{"Ann Example_11_assignsubmission_file/main.py", "a"},
                         {"Ann Example_11_assignsubmission_file/lib/grid.py", "g"},
                         {"Ann Example_11_assignsubmission_onlinetext/onlinetext.html", "t"},
                         {"Ann Example_12_assignsubmission_file_/main.py", "b"},
                         {"Bob Sample_13_assignsubmission_file_maze_Sample_Bob.py", "c"},
                         {"Participant_14_assignsubmission_file/x.pdf", "d"},
                         {". Mononym_15_assignsubmission_file/main.py", "e"},
                         {"Default group_assignsubmission_file/main.py", "f"},
                         {"Cy Blank_16_assignsubmission_file/", ""},
                         {"__MACOSX/Ann Example_11_assignsubmission_file/._main.py", "junk"},
                         {".DS_Store", "junk"}}),
                UnorderedElementsAre("Ann Example|11|lib/grid.py=g main.py=a onlinetext.html=t",
                                     "Ann Example|12|main.py=b",
                                     "Bob Sample|13|maze_Sample_Bob.py=c", "Participant|14|x.pdf=d",
                                     ". Mononym|15|main.py=e", "Default group||main.py=f",
                                     "Cy Blank|16|"));
}

TEST(Roster, GivesCanvassFilesTheirNamesBackAndTakesTheNewest) {
    EXPECT_THAT(
        classIn({{"exampleann_101_5001_main-2.py", "a"},
                 {"exampleann_101_5002_my_grid-1.py", "g"},
                 {"exampleann_101_5003_maze-1.txt", "m"},
                 {"samplebob_LATE_102_6100_main-1.py", "new"},
                 {"samplebob_102_5100_main.py", "old"},
                 {"samplebob_103_5200_main-0f8fad5b-d9cb-469f-a165-70867728950e.py", "namesake"},
                 {"de_testcy_104_text.html", "t"},
                 {"LATE_anon_aB3x9_5300_main (1).py", "anonymous"},
                 {"notes.txt", "n"}}),
        UnorderedElementsAre("exampleann|101|main.py=a maze-1.txt=m my_grid.py=g",
                             "samplebob|102|main.py=new|late", "samplebob|103|main.py=namesake",
                             "de_testcy|104|text.html=t", "anon|aB3x9|main.py=anonymous|late",
                             "notes||notes.txt=n"));
}

TEST(Roster, NamesThatOnlyLookLikeCanvassMergeNobody) {
    EXPECT_EQ(classIn({{"cs_142_2026_ann.py", "a"}, {"cs_142_2026_bob.py", "b"}}).size(), 2U);
    EXPECT_EQ(classIn({{"lab_3_1001_ann.py", "a"}, {"lab_3_1002_bob.py", "b"}}).size(), 2U);
}

TEST(Roster, GradescopeHasARowForEachMemberAndTheirNewestHandIn) {
    const std::string metadata = R"(---
submission_9:
  :submitters:
  - :name: Ann Example
    :sid: '007'
    :email: ann@example.edu
  - :name: "Zo\xEB Sample"
    :sid: 8
    :email: zoe@example.edu
  :created_at: 2026-01-02 10:00:00.000000000 Z
submission_10:
  :submitters:
  - {":name": Ann Example, ":sid": '007', ":email": ann@example.edu}
  :created_at: 2026-01-03 10:00:00.000000000 Z
submission_11:
  :submitters:
  - :name: Ann Example
    :sid:
    :email: namesake@example.edu
)";
    EXPECT_THAT(classIn({{"assignment_1_export/submission_metadata.yml", metadata},
                         {"assignment_1_export/submission_9/main.py", "pair"},
                         {"assignment_1_export/submission_10/main.py", "alone"},
                         {"assignment_1_export/submission_12/main.py", "unlisted"}}),
                UnorderedElementsAre("Ann Example|007|main.py=alone", "Zoë Sample|8|main.py=pair",
                                     "Ann Example||", "submission_12||main.py=unlisted"));
    EXPECT_THAT(errorFrom([] {
                    classIn({{"submission_metadata.yml", "a: 1\nb: [\n"}});
                }),
                StartsWith("submission_metadata.yml: line 3"));
}

TEST(Roster, GitHubClassroomsClonesGoByTheirUsers) {
    EXPECT_THAT(classIn({{"maze-lab-submissions/maze-lab-ann-e/main.py", "a"},
                         {"maze-lab-submissions/maze-lab-ann-x/src/main.py", "b"}}),
                ElementsAre("ann-e|ann-e|main.py=a", "ann-x|ann-x|src/main.py=b"));
    EXPECT_THAT(
        classIn({{"lab-ann/.git/HEAD", "h"}, {"lab-ann/m.py", "a"}, {"lab-amy/.git/HEAD", "h"}}),
        ElementsAre("amy|amy|", "ann|ann|m.py=a"));
}

TEST(Roster, OpensWhatIsWrappedAroundAClassButNotAroundAStudent) {
    const Entries two = {{"ann.py", "print(1)"}, {"bob.py", "print(2)"}};
    const auto both = ElementsAre("ann||ann.py=print(1)", "bob||bob.py=print(2)");
    EXPECT_THAT(classIn({{"a/b/inner.zip", zipOf(two)}}), both);
    EXPECT_THAT(classIn({{"class/ann.py", "print(1)"}, {"class/bob.py", "print(2)"}}), both);
    EXPECT_THAT(classIn({{"ann/go.py", "import grid\ngrid.f()"}, {"ann/grid.py", "def f(): 1"}}),
                ElementsAre(StartsWith("ann||go.py=")));
    EXPECT_THAT(
        classIn({{"ann.zip", zipOf({{"in.zip", zipOf({{"p/m.py", "a"}})}})}, {"bob.py", "b"}}),
        ElementsAre("ann||p/m.py=a", "bob||bob.py=b"));
}

TEST(Roster, ALaterDownloadBesideTheFirstReplacesOnlyItsOwnStudents) {
    const std::string first = zipOf({{"Ann_1_assignsubmission_file/m.py", "a", 2},
                                     {"Bob_2_assignsubmission_file/m.py", "old", 2}});
    const std::string late = zipOf({{"Bob_2_assignsubmission_file/m.py", "new", 9}});
    EXPECT_THAT(classIn({{"on time.zip", first}, {"late.zip", late}}),
                ElementsAre("Ann|1|m.py=a", "Bob|2|m.py=new"));
}

TEST(Roster, ReadsNamesInAnyScriptWithOrWithoutTheFlag) {
    EXPECT_THAT(
        classIn({{"見本/迷路.py", "a"},
                 {"Пример.py", "b", 1, false},
                 {"M\x81ster\\main.py", "c", 1, false}}),
        UnorderedElementsAre("見本||迷路.py=a", "Пример||Пример.py=b", "Müster||main.py=c"));
    const ScratchFolder folder;
    EXPECT_THAT(
        classAt(folder.write("d.zip", zipOf({{"\x80\xAD\xAD\xA0.py", "a", 1, false}})), "CP866"),
        ElementsAre("Анна||Анна.py=a"));
}

std::string mainAmong(const Entries& entries, std::string_view search = "") {
    const ScratchFolder folder;
    StoredFiles files;
    for (const ZipEntry& entry : entries)
        files.push_back({entry.name, folder.write(entry.name, entry.bytes)});
    std::string paths;
    for (const StoredFile& file : likeliestMainFiles(entryPointsAmong(files), search))
        paths += (paths.empty() ? "" : " ") + file.path;
    return paths;
}

TEST(MainFile, IsTheOneThatRunsAndThatNoOtherUses) {
    const std::string runs = "def solve(): pass\nsolve()\n";
    EXPECT_EQ(mainAmong({{"a.py", runs}, {"b.py", "import a\na.solve()"}}), "b.py");
    EXPECT_EQ(mainAmong({{"a.py", runs}, {"test_a.py", "import a\na.solve()"}}), "a.py");
    EXPECT_EQ(mainAmong({{"a.py", runs}, {"grid.py", "class Maze:\n    pass\n"}}), "a.py");
    EXPECT_EQ(mainAmong({{"a.py", runs}, {"hello.py", "print('hello')"}}), "a.py");
    EXPECT_EQ(mainAmong({{"a.py", runs}, {"old/a.py", runs + "#"}}), "a.py");
    EXPECT_EQ(mainAmong({{"Point.cpp", "// int main()\nint x;"}, {"go.cpp", "int main () {}"}}),
              "go.cpp");
    EXPECT_EQ(mainAmong({{"dfs.py", runs}, {"bfs.py", runs + "#"}}, "bfs"), "bfs.py");
    EXPECT_EQ(mainAmong({{"one.py", runs}, {"two.py", runs + "#"}}), "one.py two.py");
    EXPECT_EQ(mainAmong({{"report.pdf", "%PDF"}}), "");
}

/// The entry of a student's file, as each system names it.
std::string entryName(int layout, const std::string& name, int id, int number,
                      const std::string& file) {
    switch (layout) {
    case 0:
        return fmt::format("{}_{}_assignsubmission_file/{}", name, id, file);
    case 1:
        return fmt::format("{}_{}_assignsubmission_file_{}", name, id, file);
    case 2:
        return fmt::format("{}{}_{}_{}_{}", name, id % 3 == 0 ? "_LATE" : "", id, 10 * id + number,
                           file);
    case 3:
        return fmt::format("submission_{}/{}", id, file);
    default:
        return fmt::format("{} {}/{}", name, id, file);
    }
}

// Each file holds its owner's number, so a file that is lost or has strayed shows.
TEST(Roster, InRandomClassesNobodyIsLostOrMerged) {
    const Rows names = {"ann", "Ann",  "o'test", "見本",  "=cmd",
                        "a b", "late", "x-1",    "Émile", "مثال"};
    const Rows files = {"main.py", "maze_1_2_b.py", "report.pdf", "迷路.cpp", "work.zip"};
    for (unsigned seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const int layout = static_cast<int>(seed % 5);
        const std::string wrapper = random() % 2 == 0 ? "" : "export/";
        Entries entries;
        std::string metadata;
        std::map<std::string, std::size_t> expected;
        for (int id = 1, count = 2 + static_cast<int>(random() % 10); id <= count; ++id) {
            const std::string& name = names[random() % names.size()];
            const std::string owner = std::to_string(id);
            metadata +=
                fmt::format("submission_{}:\n  :submitters:\n  - :name: \"{}\"\n", id, name);
            expected[owner] = 1 + random() % 3;
            for (std::size_t number = 0, first = random(); number < expected[owner]; ++number) {
                const std::string& file = files[(first + number) % files.size()];
                entries.push_back(
                    {wrapper + entryName(layout, name, id, static_cast<int>(number), file),
                     file == "work.zip" ? zipOf({{"in.py", owner}}) : owner, 1, random() % 2 == 0});
                if (random() % 4 == 0)
                    entries.push_back({"__MACOSX/" + entries.back().name, "junk"});
            }
        }
        if (layout == 3)
            entries.push_back({wrapper + "submission_metadata.yml", metadata});
        std::ranges::shuffle(entries, random);
        if (random() % 3 == 0)
            entries = {{"inner.zip", zipOf(entries)}};

        const ScratchFolder folder;
        const Progress unwatched;
        const Roster roster({folder.write("d.zip", zipOf(entries))}, Roster::WholeClass, unwatched);
        std::map<std::string, std::size_t> found;
        std::set<std::string> labels;
        for (const HandIn& handIn : roster.handIns()) {
            std::set<std::string> owners;
            const Workbench bench(handIn, usualNameEncoding, unwatched);
            for (const StoredFile& file : bench.files())
                ++found[*owners.insert(contentsOf(file.place)).first];
            EXPECT_EQ(owners.size(), 1U) << handIn.key;
            labels.insert(lowercase(handIn.students.at(0).label));
        }
        EXPECT_EQ(found, expected);
        EXPECT_EQ(roster.studentCount(), expected.size());
        EXPECT_EQ(labels.size(), expected.size());
    }
}

} // namespace

} // namespace turtlemaze
