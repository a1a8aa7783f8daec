#include "disk/programs.hpp"
#include "disk/project.hpp"
#include "helpers/helpers.hpp"

namespace turtlemaze {

namespace {

class Projects : public testing::Test {
protected:
    /// The files that a program gets, from the scratch folder.
    Rows filesOf(const Program& program, const std::string& confinedTo = "") const {
        Project project(program, confinedTo.empty() ? "" : folder / confinedTo);
        project.takeData();
        Rows names;
        for (const std::filesystem::path& file : project.files())
            names.push_back(file.lexically_relative(folder.path()));
        std::ranges::sort(names);
        return names;
    }

    Program planted(const std::string& name, const std::string& source) const {
        return programFromFile(folder.write(name, source));
    }

    void plantEmpty(const Rows& names) const {
        for (const std::string& name : names)
            folder.write(name, "");
    }

    void link(const std::string& name, const std::string& target) const {
        std::filesystem::create_symlink(folder / target, folder / name);
    }

    ScratchFolder folder;
};

TEST_F(Projects, HoldWhatIsImportedOrNamedAndNoMore) {
    plantEmpty({"work/ada/tools/__init__.py", "work/ada/tools/grid.py", "work/ada/unused.py",
                "work/ada/costs.csv", "work/ada/unnamed.csv", "work/ada/.env", "work/common.py",
                "work/bob/copied.py", "work/marks.csv"});
    EXPECT_THAT(filesOf(planted("work/ada/main.py",
                                "import sys\nsys.path += ['..', '../bob']\nimport common, copied\n"
                                "from tools import grid\n"
                                "names = 'costs.csv', '.env', '../marks.csv', './.env'\n")),
                ElementsAre("work/ada/costs.csv", "work/ada/main.py", "work/ada/tools/__init__.py",
                            "work/ada/tools/grid.py", "work/common.py"));
}

TEST_F(Projects, TakeNoDataFromAFolderOfAllSorts) {
    plantEmpty({"Downloads/helper.py", "Downloads/taxes.pdf", "Downloads/week/notes.pdf"});
    EXPECT_THAT(filesOf(planted("Downloads/main.py", "import helper\nopen('taxes.pdf')\n")),
                ElementsAre("Downloads/helper.py", "Downloads/main.py"));
    EXPECT_THAT(filesOf(planted("Downloads/week/main.py",
                                "import sys\nsys.path.append('..')\nimport helper\n")),
                ElementsAre("Downloads/week/main.py"));
}

TEST_F(Projects, OfACommandHoldWhatItNames) {
    plantEmpty(
        {"ada/Helper.java", "ada/Unused.java", "ada/out/Solver.class", "ada/out/Solver$1.class"});
    const std::string source = folder.write("ada/Solver.java", "class Solver { Helper helper; }");
    EXPECT_THAT(filesOf(programFromCommand({"java", source})),
                ElementsAre("ada/Helper.java", "ada/Solver.java"));
    EXPECT_THAT(filesOf(programFromCommand({"java", "-cp", folder / "ada/out", "Solver"})),
                ElementsAre("ada/out/Solver$1.class", "ada/out/Solver.class"));
}

TEST_F(Projects, ThatAreConfinedTakeNothingFromOutside) {
    plantEmpty({"class/common.py", "class/secret.py", "class/bob/copied.py", "class/bob/data.csv",
                "class/bob/Main.class", "class/ada/a/b/own.csv"});
    link("class/ada/linked.py", "class/bob/copied.py");
    link("class/ada/data.csv", "class/bob/data.csv");
    link("class/ada/Main.class", "class/bob/Main.class");
    link("class/ada/bob", "class/bob");
    link("class/ada/deep", "class/ada/a/b"); // so deep/../.. is inside, but not by its name
    plantEmpty({"class/ada/secret.py"});
    const Program program =
        planted("class/ada/main.py", "import sys\nsys.path += ['..', 'bob', 'deep/../..']\n"
                                     "import common, copied, linked, secret, bob.copied\n"
                                     "open('data.csv'), open('bob/data.csv'), open('bob')\n");
    const auto onlyHerOwn =
        ElementsAre("class/ada/a/b/own.csv", "class/ada/main.py", "class/ada/secret.py");
    EXPECT_THAT(filesOf(program, "class/ada"), onlyHerOwn);
    EXPECT_THAT(
        filesOf(programFromCommand({"java", "Main", "linked.py", "../common.py"}), "class/ada"),
        onlyHerOwn);
    EXPECT_THAT(filesOf(program), Contains("class/common.py"));

    Project project(program, folder / "class/ada");
    EXPECT_FALSE(project.take(folder / "class/ada/deep/../../secret.py"));
    EXPECT_THAT(
        errorFrom([&] { filesOf(programFromFile(folder / "class/ada/linked.py"), "class/ada"); }),
        HasSubstr("leads out of the student's folder"));
}

TEST_F(Projects, ThatAreTooLargeAreRefusedOnlyWhenCopied) {
    std::filesystem::resize_file(folder.write("ada/huge.bin", ""), 129 << 20);
    Project project(planted("ada/main.py", "open('huge.bin')\n"), "");
    project.takeData();
    EXPECT_THAT(
        errorFrom([&] { project.copyTo(folder / "copy", [](const auto&) { return true; }); }),
        HasSubstr("128 MiB"));
}

} // namespace

} // namespace turtlemaze
