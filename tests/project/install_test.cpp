#include "helpers/helpers.hpp"

namespace turtlemaze {

namespace {

TEST(Install, GivesAProgramThatRunsFromAnywhereAndItsDesktopFiles) {
    const ScratchFolder prefix;
    const std::string build = std::filesystem::path(PROGRAM).parent_path();
    ASSERT_EQ(shell("cmake --install '" + build + "' --prefix " + prefix.path().string()).status,
              0);
    for (const char* file :
         {"applications/turtlemaze.desktop", "icons/hicolor/scalable/apps/turtlemaze.svg",
          "man/man1/turtlemaze.1", "doc/turtlemaze/copyright", "doc/turtlemaze/font-licences"})
        EXPECT_TRUE(std::filesystem::exists(prefix.path() / "share" / file)) << file;
    const std::string notices = prefix / "share/doc/turtlemaze/";
    for (const auto& font : std::filesystem::directory_iterator(notices + "font-licences"))
        EXPECT_THAT(contentsOf(font), HasSubstr("Permission is hereby granted")) << font;
    for (const char* library : {"CLI11", "nlohmann-json", "utfcpp"})
        EXPECT_THAT(contentsOf(notices + "library-licences/" + library), HasSubstr("Copyright"));
    EXPECT_THAT(contentsOf(prefix / "share/applications/turtlemaze.desktop"),
                AllOf(HasSubstr("turtlemaze %F"), Not(HasSubstr("csv"))));
    EXPECT_FALSE(std::filesystem::exists(prefix / "include"));
    EXPECT_THAT(shell("cd / && " + prefix / "bin/turtlemaze" + " export garden -o " +
                      prefix / "a.pdf" + " && pdftotext " + prefix / "a.pdf" + " -")
                    .out,
                HasSubstr("Solved in 26 moves"));

    // The starters have the search left to write, so each runs to its end and finds no way.
    for (const std::string language : {"python", "cpp"}) {
        const Outcome outcome =
            shell(fmt::format("cd {0} && bin/turtlemaze kit {1} {1} >/dev/null && bin/turtlemaze "
                              "run garden {1}/solver.* --json </dev/null",
                              prefix.path().string(), language));
        EXPECT_EQ(outcome.json()["ending"], "finished") << outcome.out;
        EXPECT_NE(outcome.json()["verdict"], "match");
    }
}

Outcome configured(const std::string& options) {
    const ScratchFolder build;
    return shell(
        fmt::format("cmake -S '{}' -B {} {}", PROJECT_FOLDER, build.path().string(), options));
}

TEST(Install, NamesAllThatIsMissingBeforeItCompiles) {
    const Outcome outcome = configured(
        "-DCMAKE_DISABLE_FIND_PACKAGE_SFML=ON -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON");
    EXPECT_NE(outcome.status, 0);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("dnf install SFML-devel json-devel"),
                                   HasSubstr("pacman -S sfml nlohmann-json"),
                                   HasSubstr("brew install sfml nlohmann-json")));
}

TEST(Install, GoesOnWithoutX11) {
    const Outcome outcome = configured("-DCMAKE_DISABLE_FIND_PACKAGE_X11=ON");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("Without X11, files cannot be dropped"));
}

TEST(Install, NamesTheToolsOnASystemWithoutApt) {
    const ScratchFolder system;
    const Outcome outcome =
        shell(fmt::format("cd {} && mkdir bin && cp -r '{}'/scripts '{}'/cmake . && "
                          "for tool in bash awk cat dirname readlink nproc; do ln -s $(command -v "
                          "$tool) bin; done && "
                          "env -u CXX PATH=$PWD/bin scripts/run",
                          system.path().string(), PROJECT_FOLDER, PROJECT_FOLDER));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(
        outcome.err,
        AllOf(HasSubstr("dnf install gcc-c++ cmake ninja-build pkgconf-pkg-config SFML-devel"),
              HasSubstr("pacman -S --needed gcc cmake ninja pkgconf sfml"),
              HasSubstr("brew install llvm cmake ninja pkgconf sfml")));
}

} // namespace

} // namespace turtlemaze
