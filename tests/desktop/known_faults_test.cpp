// Faults that other visualizers have shipped, of those that take a real system to show.
#include "desktop/desktop_user.hpp"

namespace turtlemaze {

namespace {

TEST(KnownFaults, AConfigFolderThatCannotBeWrittenOnlyCostsTheMemory) {
    // /proc is read-only even for root.
    DesktopUser user(launchOn("garden"), {.settings = "/proc/turtlemaze"});
    user.press('t');
    EXPECT_EQ(user.app().display().appearance().palette().name, "dark");
    EXPECT_THAT(user.app().messages().banner.value().lines,
                ElementsAre(HasSubstr("will not be remembered")));
}

TEST(KnownFaults, AFullDiskLeavesTheOldFileWhole) {
    for (const auto& [command, name] :
         {std::pair("convert level4", "old.txt"), {"export garden", "old.png"}}) {
        const ScratchFolder folder;
        const std::string file = folder.write(name, "precious");
        // A limit on file size fails a write half way, as a full disk does.
        const Outcome outcome = shell("trap '' XFSZ; ulimit -f 1; \"$PROGRAM\" " +
                                      std::string(command) + " -o " + file);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr("Cannot write"));
        EXPECT_EQ(shell("ls -A " + folder.path().string() + "; cat " + file).out,
                  name + std::string("\nprecious"));
    }
    EXPECT_EQ(shell("\"$PROGRAM\" solve garden >/dev/full").status, 2);
}

TEST(KnownFaults, PipingIntoHeadIsQuiet) {
    const ScratchFolder folder;
    const Outcome outcome =
        shell("\"$PROGRAM\" solve " + folder.write("big", joined(openRoom(300))) +
              " -a bfs --show visits | head -n 2");
    EXPECT_EQ(outcome.out, "1 1\n2 1\n");
    EXPECT_EQ(outcome.err, "");
}

} // namespace

} // namespace turtlemaze
