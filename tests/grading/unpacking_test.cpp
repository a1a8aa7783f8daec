// Bad downloads, and the limits on archives.
#include "grading/classes.hpp"
#include "grading/files/unpacker.hpp"

namespace turtlemaze {

namespace {

using Unpacking = GradedClass;

TEST_F(Unpacking, NoPathLeadsOutOfItsFolderOrIntoAClassmates) {
    const std::string outside = scratch / "outside.pdf";
    const std::string climbing = "../../../../../../../.." + outside;
    scratch.write("d.zip", zipOf({{"ann/a.pdf", "a"},
                                  {"bob/../ann/planted.pdf", "x"},
                                  {climbing, "x"},
                                  {"cy/work.zip", zipOf({{climbing, "x"}, {outside, "x"}})}}));
    EXPECT_THAT(grade("d.zip").err, HasSubstr("leads out of its folder"));
    EXPECT_FALSE(std::filesystem::exists(outside));
    EXPECT_THAT(marksIn({"student", "explanation"}),
                ElementsAre(AllOf(StartsWith("ann|"), EndsWith(": a.pdf.")),
                            AllOf(StartsWith("bob|"), HasSubstr("leads out")),
                            AllOf(StartsWith("cy|"), HasSubstr("leads out"))));
}

TEST_F(Unpacking, LinksAreNeverFollowed) {
    const std::string solution = scratch.write("solution.py", turtleProgram());
    scratch.write("class/ann.zip", zipOf({{"main.py", solution, 1, true, true}}));
    std::filesystem::create_directory(scratch / "class/bob");
    std::filesystem::create_symlink(solution, scratch / "class/bob/main.py");
    grade("class");
    EXPECT_THAT(marksIn({"verdict", "explanation"}),
                AllOf(testing::SizeIs(2),
                      testing::Each(AllOf(StartsWith("unreadable|"),
                                          EndsWith("main.py was left out: it is a link.")))));
}

TEST_F(Unpacking, WhatPassesALimitCostsOnlyItsOwnStudent) {
    std::string nested = zipOf({{"deep.py", "print(1)"}});
    for (int level = 0; level < 3; ++level)
        nested = zipOf({{"in.zip", nested}});
    scratch.write("class/deep.zip", nested);
    scratch.write("class/cut.zip", zipOf({{"main.py", turtleProgram()}}).substr(0, 300));
    scratch.write("class/fine.py", turtleProgram());
    const std::string maker = scratch.write("make.py", R"(import sys, zipfile
with zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
    archive.writestr('main.py', bytes((64 << 20) + 1)))");
    ASSERT_EQ(shell("python3 " + maker + ' ' + scratch / "class/huge.zip").err, "");
    grade("class");
    EXPECT_THAT(marksIn({"student", "explanation"}),
                ElementsAre(HasSubstr("cut.zip was left out: it is damaged"),
                            HasSubstr("within 3 other archives"), StartsWith("fine|It passes all"),
                            HasSubstr("larger than 64 MiB")));
}

TEST_F(Unpacking, TheAllowanceHoldsForAllArchivesTogether) {
    const std::string archive =
        scratch.write("a.zip", zipOf({{"a", std::string(700'000, 'a')}, {"b", "b"}}));
    const Progress unwatched;
    Unpacker fewBytes({1 << 20, 100}, usualNameEncoding);
    EXPECT_EQ(fewBytes.unpack(archive, unwatched).size(), 2U);
    EXPECT_EQ(errorFrom([&] { fewBytes.unpack(archive, unwatched); }),
              "it unpacks to more than 1 MiB");
    Unpacker fewFiles({1 << 30, 3}, usualNameEncoding);
    fewFiles.unpack(archive, unwatched);
    EXPECT_EQ(errorFrom([&] { fewFiles.unpack(archive, unwatched); }),
              "it holds more than 3 files");
}

TEST_F(Unpacking, ATarFileIsADownloadToo) {
    scratch.write("class/ann/a.pdf", "a");
    scratch.write("class/bob/b.pdf", "b");
    ASSERT_EQ(shell(fmt::format("cd '{}' && tar czf d.tar.gz ./class", scratch / "")).status, 0);
    grade("d.tar.gz");
    EXPECT_THAT(marksIn({"student", "file"}), ElementsAre("ann|a.pdf", "bob|b.pdf"));
}

TEST_F(Unpacking, WhatIsNoWholeDownloadIsRefusedAndNothingIsWritten) {
    const std::string whole = zipOf({{"ann.py", "a"}, {"bob.py", "b"}});
    scratch.write("cut.zip", whole.substr(0, whole.find("PK\3\4", 1)));
    scratch.write("notes.txt", "no archive");
    scratch.write("empty/.DS_Store", "");
    EXPECT_THAT(refusalOf("cut.zip"), HasSubstr("cut.zip: It cannot be unpacked"));
    EXPECT_THAT(refusalOf("notes.txt"), HasSubstr("neither a folder nor a zip"));
    EXPECT_THAT(refusalOf("empty"), HasSubstr("no submissions"));
    EXPECT_THAT(refusalOf("missing"), HasSubstr("missing: It cannot be opened"));
    EXPECT_THAT(refusalOf("cut.zip", {"--name-encoding", "elvish"}), HasSubstr("'elvish'"));
    EXPECT_FALSE(std::filesystem::exists(scratch / "marks"));
}

} // namespace

} // namespace turtlemaze
