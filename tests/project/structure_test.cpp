#include "helpers/helpers.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

namespace turtlemaze {

namespace {

using Names = std::set<std::string>;

Names operator+(Names names, const Names& more) {
    names.insert(more.begin(), more.end());
    return names;
}

const Names coreModules = {"support", "maze",    "trace",    "search",   "replay",
                           "formats", "loading", "students", "debugger", "draw",
                           "pages",   "lessons", "app"};

/// A line of a file under src/, from which both paths go.
struct Include {
    std::filesystem::path file;
    std::filesystem::path header;
    bool isOurs;

    std::string module() const { return *file.begin(); }
    std::string headerFolder() const { return *header.begin(); }
};

std::vector<Include> allIncludes() {
    std::vector<Include> includes;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(PROJECT_FOLDER "/src")) {
        const std::filesystem::path file = entry.path().lexically_relative(PROJECT_FOLDER "/src");
        if (!entry.is_regular_file() || file == "main.cpp")
            continue;
        for (const std::string& line : split(contentsOf(entry.path())))
            if (line.starts_with("#include "))
                includes.push_back(
                    {file, line.substr(10, line.find_first_of(">\"", 10) - 10), line[9] == '"'});
    }
    EXPECT_GT(includes.size(), 500U);
    return includes;
}

TEST(Structure, ModulesIncludeOnlyWhatLiesBelowThem) {
    const Names traces = {"support", "maze", "trace"};
    const Names reading = traces + Names{"formats", "loading", "search", "replay"};
    const Names judging = reading + Names{"students", "debugger"};
    const Names hosts = {"platform", "disk", "runner", "export"};
    const std::map<std::string, Names> mayInclude = {
        {"support", {}},
        {"maze", {"support"}},
        {"trace", {"support", "maze"}},
        {"search", traces},
        {"replay", traces},
        {"formats", traces},
        {"loading", traces + Names{"formats"}},
        {"students", reading},
        {"debugger", reading + Names{"students"}},
        {"draw", traces + Names{"replay"}},
        {"pages", reading + Names{"draw"}},
        {"lessons", reading + Names{"draw"}},
        {"app", coreModules},
        {"platform", {"support"}},
        {"disk", judging + Names{"platform"}},
        {"runner", judging + Names{"platform", "disk"}},
        {"grading", judging + Names{"platform", "disk", "runner"}},
        {"fonts", {"support", "draw"}},
        {"export", reading + Names{"draw", "pages", "fonts"}},
        {"hosting", coreModules + Names{"platform", "disk"}},
        {"web", coreModules + Names{"disk", "hosting"}},
        {"desktop", coreModules + hosts + Names{"fonts", "hosting"}},
        {"window", {"support", "draw", "app", "platform", "fonts", "hosting", "desktop"}},
        {"cli", judging + hosts + Names{"draw", "grading", "lessons"}}};
    for (const Include& include : allIncludes()) {
        ASSERT_TRUE(mayInclude.contains(include.module())) << include.module() << " needs a row";
        if (include.isOurs && include.headerFolder() != include.module()) {
            EXPECT_TRUE(mayInclude.at(include.module()).contains(include.headerFolder()))
                << include.file << " includes " << include.header;
        }
    }
}

// A folder and its own subfolder count as two.
TEST(Structure, NoIncludeLeadsBackToItsFolder) {
    std::map<std::string, Names> reaches;
    std::map<std::pair<std::string, std::string>, Include> examples;
    for (const Include& include : allIncludes()) {
        const std::string from = include.file.parent_path();
        const std::string to = include.header.parent_path();
        if (include.isOurs && from != to) {
            reaches[from].insert(to);
            examples.emplace(std::pair(from, to), include);
        }
    }
    for (const auto& [between, beyond] : reaches)
        for (auto& [folder, reached] : reaches)
            if (folder != between && reached.contains(between))
                reached.insert(beyond.begin(), beyond.end());
    for (const auto& [folders, include] : examples)
        EXPECT_FALSE(reaches[folders.second].contains(folders.first))
            << include.file << " includes " << include.header << ", whose folder leads back";
}

TEST(Structure, TheCoreHasNoFilesThreadsClockOrSystem) {
    const Names hostsOnly = {
        "filesystem",         "fstream", "thread", "future", "mutex", "shared_mutex",
        "condition_variable", "chrono",  "ctime",  "csignal"};
    const Names portableLibraries = {"fmt",     "nlohmann", "utf8.h",      "iconv.h",
                                     "libexif", "cmark.h",  "stb_image.h", "stb_image_write.h"};
    for (const Include& include : allIncludes()) {
        if (include.isOurs || !coreModules.contains(include.module()))
            continue;
        const bool isStandard =
            !include.header.has_extension() && !include.header.has_parent_path();
        EXPECT_TRUE(isStandard ? !hostsOnly.contains(include.header)
                               : portableLibraries.contains(include.headerFolder()))
            << include.file << " includes " << include.header;
    }
}

TEST(Structure, OneModuleKnowsSfmlAndOneTheSystem) {
    const std::map<std::string, std::string> owners = {
        {"SFML", "window"}, {"emscripten", "web"}, {"sys", "platform"}, {"unistd.h", "platform"}};
    for (const Include& include : allIncludes())
        if (const auto owner = owners.find(include.headerFolder()); owner != owners.end()) {
            EXPECT_EQ(include.module(), owner->second) << include.file;
        }
}

TEST(Structure, OneFileKnowsTheVersionOfSfmlAndOneFolderX11) {
    EXPECT_THAT(split(shell("cd " PROJECT_FOLDER " && grep -rl SFML_VERSION src").out),
                ElementsAre("src/window/sfml_versions.cpp"));
    EXPECT_THAT(split(shell("cd " PROJECT_FOLDER " && grep -rl '<X11/' src").out),
                testing::Each(StartsWith("src/platform/x11/")));
}

// The linker would silently take one's destructor for the other's.
TEST(Structure, NoTwoHeadersDefineTheSameClass) {
    Names seen;
    for (const char* folder : {"/src", "/tests/helpers"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(PROJECT_FOLDER + std::string(folder))) {
            std::string space;
            for (const std::string& line :
                 entry.path().extension() == ".hpp" ? split(contentsOf(entry.path())) : Rows()) {
                const Rows words = split(line, ' ');
                if (line.starts_with("namespace ") || line.starts_with("} // namespace"))
                    space = line[0] == '}' ? "turtlemaze" : words[1];
                const bool defines = (line.starts_with("class ") || line.starts_with("struct ")) &&
                                     line.find('{') != std::string::npos;
                EXPECT_TRUE(!defines || seen.insert(space + "::" + words[1]).second)
                    << entry.path() << ": " << line;
            }
        }
    }
    EXPECT_GT(seen.size(), 100U);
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
