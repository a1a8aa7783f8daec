#include "desktop/settings_file.hpp"
#include "helpers/user.hpp"
#include "platform/desktop.hpp"
#include "window/desktop.hpp"

#include <fmt/format.h>

namespace turtlemaze {

namespace {

const Palette& light = allPalettes()[0];
constexpr Rect mazeArea = {0, 115, 840, 530};

TEST_F(RealWindow, OpensExploringAndSwitchesSearchByKey) {
    launch("garden");
    EXPECT_TRUE(titleBecomes("garden.txt — Recursive — exploring"));
    EXPECT_TRUE(shows(light.wall, 150'000));
    EXPECT_TRUE(shows(light.breadcrumb, 100, mazeArea));
    keys("End");
    EXPECT_TRUE(titleBecomes("garden.txt — Recursive — solved in 26 moves"));
    EXPECT_TRUE(shows(light.path, 8'000, mazeArea));
    EXPECT_TRUE(shows(light.deadEnd, 1'000, mazeArea));
    keys("3 Right Right Right Right Right");
    EXPECT_TRUE(titleBecomes("garden.txt — Queue (BFS) — paused"));
    EXPECT_TRUE(shows(light.deadEnd, 0, mazeArea));
    EXPECT_TRUE(shows(light.frontier, 500, mazeArea));
    keys("f");
    EXPECT_TRUE(shows(light.frontier, 0, mazeArea));
    click({180, 26});
    click({182, 768});
    EXPECT_TRUE(titleBecomes("garden.txt — Stack (DFS) — solved in 34 moves"));
}

TEST_F(RealWindow, OpensOnTheFirstScreenAndAClickerTurnsALessonsPages) {
    launch("");
    EXPECT_TRUE(titleBecomes("meadow.txt — Recursive — exploring"));
    keys("h");
    EXPECT_TRUE(titleBecomes("crossing — Recursive — lesson 1 of 21"));
    TearDown();
    launch("lesson stack-and-queue --assignment");
    keys("Next Next Prior");
    EXPECT_TRUE(titleBecomes("crossroads — Stack (DFS) — lesson 2 of 21"));
}

TEST_F(RealWindow, BelongsToTheDesktopEntryWhateverItsTitle) {
    if (!hasDesktopPart())
        GTEST_SKIP() << "Skipped: this build has no X11 part.";
    launch("swamp --paused");
    EXPECT_TRUE(eventually([&] {
        return shell("xdotool search --class '^turtlemaze$'").out.find(window) != std::string::npos;
    }));
}

TEST_F(RealWindow, PlaysAStudentsProgramAndAgainWhenItIsSaved) {
    const std::string source = contentsOf(PROJECT_FOLDER "/tests/runner/programs/turtle_search.py");
    launch("garden --speed 1000 --solver " + folder.write("mine.py", source));
    EXPECT_TRUE(titleBecomes("garden.txt — mine.py — solved in 26 moves"));
    folder.write("mine.py", source + "1 / 0\n");
    EXPECT_TRUE(titleBecomes("garden.txt — mine.py — crashed"));
    EXPECT_TRUE(shows(light.errorWash, 2'000));
}

TEST_F(RealWindow, TakesARealDrag) {
    launch("-a bfs --speed 1000");
    const std::string file = folder.write("lâb 1 迷路.txt", "3 6\n******\n*s  f*\n******\n");
    drop({file, folder.write("second.txt", "S.G")});
    EXPECT_TRUE(titleBecomes("lâb 1 迷路.txt — Queue (BFS) — solved in 3 moves"));
    folder.write("lâb 1 迷路.txt", "3 7\n*******\n*s   f*\n*******\n");
    EXPECT_TRUE(titleBecomes("lâb 1 迷路.txt — Queue (BFS) — solved in 4 moves"));
    drop({folder.write("bad.txt", "")});
    EXPECT_TRUE(shows(light.errorWash, 20'000));
    EXPECT_THAT(title(), StartsWith("lâb 1"));
    keys("m Right Return");
    EXPECT_TRUE(titleBecomes("second.txt — Queue (BFS) — solved in 2 moves"));
}

TEST_F(RealWindow, PastesAndOpensThroughTheDialog) {
    const std::string zenity = folder.write(
        "bin/zenity", "#!/bin/sh\necho '" + folder.write("chosen.txt", "S...G") + "'\n");
    std::filesystem::permissions(zenity, std::filesystem::perms::owner_all);
    launch("--speed 1000", "PATH=" + folder / "bin");
    keys("ctrl+o");
    EXPECT_TRUE(titleBecomes("chosen.txt — Recursive — solved in 4 moves"));
    paste("S.G");
    EXPECT_TRUE(titleBecomes("pasted maze — Recursive — solved in 2 moves"));
    std::filesystem::remove(zenity);
    keys("ctrl+o");
    EXPECT_TRUE(shows(light.errorWash, 20'000));
}

TEST_F(RealWindow, DrawsTheSameMazeWithoutShaders) {
    launch("--paused");
    ASSERT_TRUE(shows(light.wall, 150'000));
    const int withShader = count(light.wall);
    TearDown();
    launch("--paused", "TURTLEMAZE_NO_SHADERS=1");
    ASSERT_TRUE(shows(light.wall, 150'000));
    EXPECT_NEAR(count(light.wall), withShader, 500);
}

TEST_F(RealWindow, ResizesZoomsAndGoesFullScreen) {
    launch("--paused");
    pointAt(User().centreOf(1, 1));
    xdotool("click --repeat 5 4");
    EXPECT_TRUE(shows(light.goal, 4'000, mazeArea));
    keys("0 F11");
    const auto sizeBecomes = [&](Vec expected) {
        return eventually([&] {
            // SFML's way makes a new window.
            window = trimmed(shell("xdotool getwindowfocus -f").out);
            return size() == expected;
        });
    };
    EXPECT_TRUE(sizeBecomes({1600, 1000}));
    EXPECT_TRUE(shows(light.wall, 300'000));
    keys("F11");
    EXPECT_TRUE(sizeBecomes({1280, 800}));
    resize(800, 600);
    EXPECT_TRUE(shows(light.goal, 100, {0, 100, 480, 350}));
}

TEST_F(RealWindow, StepsByLineCopiesTheListingAndPresents) {
    launch("-a bfs --paused");
    keys("End Left k shift+Right ctrl+c");
    EXPECT_TRUE(eventually([] {
        return shell("xclip -o -selection clipboard").out.find("queue.popleft()") !=
               std::string::npos;
    }));
    EXPECT_TRUE(shows(light.path, 0, {0, 115, 700, 500}));
    keys("F5 2");
    EXPECT_TRUE(titleBecomes("garden.txt — Stack (DFS) — paused"));
    EXPECT_TRUE(shows(light.card, 0, {0, 0, 600, 40}));
}

TEST_F(RealWindow, Drives) {
    launch("fools-dfs");
    keys("d Down Left Left");
    EXPECT_TRUE(titleBecomes("fools-dfs.txt — Recursive — driving"));
    EXPECT_TRUE(shows(light.pen, 300, mazeArea));
    keys("Left Return End");
    EXPECT_TRUE(
        eventually([&] { return title().starts_with("fools-dfs.txt — Stack (DFS) — solved"); }));
    const int moves =
        run({"solve", "fools-dfs", "-a", "dfs", "--start", "10,2", "--json"}).json()["moves"];
    EXPECT_THAT(title(), EndsWith(fmt::format(" in {} moves", moves)));
}

TEST_F(RealWindow, Compares) {
    launch("fools-dfs -a dfs");
    keys("c End");
    EXPECT_TRUE(titleBecomes("fools-dfs.txt — Stack (DFS) — solved in 106 moves"));
    EXPECT_TRUE(shows(light.wall, 50'000, {0, 0, 640, 800}));
    EXPECT_TRUE(shows(light.wall, 50'000, {640, 0, 640, 800}));
    keys("Tab");
    EXPECT_TRUE(titleBecomes("fools-dfs.txt — Queue (BFS) — solved in 4 moves"));
}

TEST_F(RealWindow, Predicts) {
    launch("open-room -a bfs --paused");
    keys("p");
    EXPECT_TRUE(titleBecomes("open-room.txt — Queue (BFS) — predicting"));
    EXPECT_TRUE(shows(light.frontier, 2'000, mazeArea));
    EXPECT_TRUE(eventually([&] {
        keys("Left Return");
        return count(light.error, mazeArea) > 100;
    }));
    keys("Escape");
    EXPECT_TRUE(titleBecomes("open-room.txt — Queue (BFS) — paused"));
}

TEST_F(RealWindow, EditsWithNoStuckBrushAndAsksBeforeClosing) {
    const std::string file = folder.write("room.txt", joined(openRoom(9)));
    User layout(openRoom(9));
    layout.press('e');
    launch(file + " -a bfs");
    keys("e");
    EXPECT_TRUE(titleBecomes("room.txt — Queue (BFS) — editing"));
    pointAt(layout.centreOf(1, 4));
    xdotool("mousedown 1");
    pointAt({layout.centreOf(1, 4).x, 850}); // out of the window
    xdotool("mouseup 1");
    pointAt(layout.centreOf(4, 2));
    EXPECT_TRUE(shows(light.path, 0, {0, 115, 840, 500}));
    keys("ctrl+q");
    EXPECT_TRUE(shows(light.wall, 0));
    keys("s");
    EXPECT_TRUE(eventually([&] { return program->status() == 0; }));
    EXPECT_EQ(split(contentsOf(file))[4], "+   +   +");
}

TEST_F(RealWindow, DigitKeysWorkOnAzerty) {
    ASSERT_EQ(shell("setxkbmap fr").status, 0);
    launch("--paused");
    keys("6 End"); // the key that types '-' without Shift
    EXPECT_TRUE(titleBecomes("garden.txt — Greedy — solved in 26 moves"));
    keys("3 End");
    EXPECT_TRUE(titleBecomes("garden.txt — Queue (BFS) — solved in 26 moves"));
}

TEST_F(RealWindow, SurvivesARandomClass) {
    // In its own folder and with no dialogs, so that whatever it saves stays there.
    const std::string file = folder.write("work/maze.txt", joined(openRoom(9)));
    launch(file, "PATH=/nowhere HOME=" + folder / "work" + " /usr/bin/env -C " + folder / "work");
    const Rows names = split("1 2 3 4 5 6 7 space r Left Right Up Down Home End plus minus f d c p "
                             "e g m o b t l n u 0 Tab Return Escape Escape ctrl+z ctrl+y ctrl+s F1",
                             ' ');
    std::mt19937 random(8);
    for (int round = 0; round < 12; ++round) {
        std::string script;
        for (int i = 0; i < 25; ++i) {
            script += " key " + names[random() % names.size()];
            script += fmt::format(" mousemove --window {} {} {}", window, 20 + random() % 460,
                                  120 + random() % 360);
            script += Rows{" click 1", " click 4", " click 5",
                           " mousedown 1 mousemove_relative 60 30 mouseup 1"}[random() % 4];
        }
        xdotool(script);
        resize(800 + static_cast<int>(random() % 600), 600 + static_cast<int>(random() % 300));
        if (round % 4 == 0)
            drop({round == 4 ? folder.write("bad.txt", "") : file});
    }
    keys("Escape Escape Escape Escape");
    drop({folder.write("last.txt", "S..G")});
    EXPECT_TRUE(eventually([&] {
        keys("d Escape Escape 3 End"); // D discards any edits
        return title() == "last.txt — Queue (BFS) — solved in 3 moves";
    })) << title();
}

TEST_F(RealWindow, RemembersThemeAndScaleAndReadsTheDesktopsDpi) {
    launch("--paused");
    keys("t t ctrl+minus");
    EXPECT_TRUE(shows(paletteNamed("classic")->wall, 150'000));
    TearDown();
    EXPECT_EQ(settingsIn(SettingsFile(folder / "config/turtlemaze").read()).scale, 0.875F);
    ASSERT_EQ(shell("echo 'Xft.dpi: 108' | xrdb -nocpp -merge").status, 0);
    launch("--paused");
    EXPECT_TRUE(shows(paletteNamed("classic")->wall, 150'000));
    EXPECT_EQ(size(), (hasDesktopPart() ? Vec{1440, 900} : Vec{1280, 800}));
}

} // namespace

} // namespace turtlemaze
