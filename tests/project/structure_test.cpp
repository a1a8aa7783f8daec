#include "helpers/helpers.hpp"

#include <map>
#include <set>

namespace turtlemaze {

namespace {

TEST(Structure, FoldersIncludeOnlyWhatLiesBelowThem) {
    const std::string core = " support maze trace ";
    const std::map<std::string, std::string> mayInclude = {
        {"support", " "},
        {"platform", " support X11 sys unistd.h "},
        {"maze", " support "},
        {"trace", " support maze "},
        {"formats", core},
        {"loading", core + "platform formats "},
        {"search", core + "platform "},
        {"replay", core},
        {"students", core + "platform formats loading search replay "},
        {"draw", core + "replay "},
        {"export", core + "formats loading search replay draw "},
        {"app", core + "platform formats loading search replay students draw export "},
        {"window", " support platform formats draw app SFML "},
        {"cli", core + "platform formats loading search replay students draw export "}};
    int checked = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(PROJECT_FOLDER "/src")) {
        const std::string folder = *entry.path().lexically_relative(PROJECT_FOLDER "/src").begin();
        if (!entry.is_regular_file() || !mayInclude.contains(folder))
            continue;
        for (const std::string& line : split(contentsOf(entry.path()))) {
            if (!line.starts_with("#include "))
                continue;
            const std::string used = line.substr(10, line.find_first_of("/>\"", 10) - 10);
            if (used != folder && (line[9] == '"' || used == "SFML" || used == "X11" ||
                                   used == "sys" || used == "unistd.h")) {
                EXPECT_THAT(mayInclude.at(folder), HasSubstr(' ' + used + ' ')) << entry.path();
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 100);
}

TEST(Structure, OneFileKnowsTheVersionOfSfmlAndOneFolderX11) {
    EXPECT_THAT(split(shell("cd " PROJECT_FOLDER " && grep -rl SFML_VERSION src").out),
                ElementsAre("src/window/sfml_versions.cpp"));
    EXPECT_THAT(split(shell("cd " PROJECT_FOLDER " && grep -rl '<X11/' src").out),
                testing::Each(StartsWith("src/platform/x11/")));
}

TEST(Structure, NoFolderHoldsMoreThan16Units) {
    std::map<std::filesystem::path, std::set<std::filesystem::path>> units;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(PROJECT_FOLDER "/src"))
        if (entry.is_regular_file())
            units[entry.path().parent_path()].insert(entry.path().stem());
    for (const auto& [folder, names] : units)
        EXPECT_LE(names.size(), 16U) << folder;
}

TEST(Structure, WhatTheWindowSharesNamesNoFlag) {
    for (const std::string folder :
         {"maze", "trace", "search", "replay", "formats", "loading", "export"})
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(PROJECT_FOLDER "/src/" + folder))
            // The window's picker shows flags too, for the user to copy.
            if (entry.is_regular_file() && entry.path().stem() != "read_options") {
                EXPECT_THAT(
                    contentsOf(entry.path()),
                    Not(testing::ContainsRegex(
                        "--(start|goal|wall|format|cost|pick|order|mark|ties|size)|[ (]-a ")))
                    << entry.path();
            }
}

} // namespace

} // namespace turtlemaze
