// A class at the keyboard: random actions, with the app's invariants checked after each.
#include "helpers/user.hpp"

#include <malloc.h>

namespace turtlemaze {

namespace {

class Monkey : public testing::TestWithParam<unsigned> {
protected:
    int below(std::size_t count) { return static_cast<int>(random() % count); }
    Vec anywhere() {
        return {static_cast<float>(below(1400) - 50), static_cast<float>(below(900) - 50)};
    }

    KeyPress anyKey() {
        constexpr std::u32string_view others = U"123456789wasd";
        const std::vector<KeyPress>& hotkeys = allCommands()[below(allCommands().size())].keys;
        if (below(3) == 0 || hotkeys.empty())
            return {below(2) == 0
                        ? others[below(others.size())]
                        : static_cast<char32_t>(keys::Left + below(keys::Tab - keys::Left + 1))};
        return hotkeys.front();
    }

    /// Returns all the titles that it saw.
    std::string play(int actions) {
        std::string titles;
        User user("level1", {.seed = random()});
        for (int count = 0; count < actions && !HasFatalFailure(); ++count) {
            SCOPED_TRACE(count);
            const Editor& editor = user.app().openMaze().editor();
            const bool editsAreGuarded = editor.isUnsaved() && !user.app().openMaze().question();
            act(user);
            expectSound(user);
            EXPECT_TRUE(!editsAreGuarded || editor.canUndo() ||
                        user.app().openMaze().allows(Command::Redo))
                << "Edits were lost.";
            if (count % 100 == 0)
                expectTrueToTheTrace(user);
            titles += user.app().title() + '\n';
        }
        return titles;
    }

    void act(User& user) {
        const Rows texts = {
            joined(randomRows(random(), true)),
            joined(openRoom(7)),
            "S",
            "",
            "+S+S+",
            "1 1\n1 2\n2 2\n0 0\n",
            "0,1,0\n0,0,0\n1,1,0\n",
            "+--+--+\n|S   G|\n+--+--+\n",
            "+++++++\n+.....+\n+  .. +\n+     +\n+     +\n+    G+\n+++++++\n",
            "@call 1 1\n@call 0 1\n@return false\n@call 2 1\n",
            "@maze S G\n@push 0 0\n@pop 0 0\n@mark 0 0\n@push 1 0\n@push 0 1\n@pop 0 1\n@end\n"};
        const int dice = below(100);
        if (dice < 52) {
            user.send(anyKey());
        } else if (dice < 78) {
            user.send(action::Tick{below(200) / 1000.0});
        } else if (dice < 84) {
            const Rect rect = user.picture().hotspots[below(user.picture().hotspots.size())].rect;
            user.click({rect.x + rect.width * static_cast<float>(below(100)) / 100,
                        rect.y + rect.height * static_cast<float>(below(100)) / 100});
        } else if (dice < 87) {
            user.send(input::Press{below(4) == 0 ? PointerButton::Middle : PointerButton::Left,
                                   anywhere()});
        } else if (dice < 92) {
            user.send(input::MovePointer{anywhere()});
        } else if (dice < 95) {
            user.send(input::Release{PointerButton::Left, anywhere()});
        } else if (dice < 96) {
            user.send(input::TurnWheel{anywhere(), static_cast<float>(below(13) - 6)});
        } else if (dice < 97) {
            user.send(action::Resize{below(5) == 0 ? anywhere() : anywhere() + Vec{600, 450}});
        } else if (dice < 98) {
            user.send(action::PasteText{texts[below(texts.size())]});
        } else {
            user.send(action::OpenFiles{{below(8) == 0
                                             ? "missing"
                                             : user.host.files.write(std::to_string(below(3)),
                                                                     texts[below(texts.size())])}});
        }
        // Work that is merely long would make the test long too.
        if (user.app().overlays().current() == Overlay::Export)
            user.send(below(20) == 0 ? Action(action::Export{ExportKind::Svg}) : Command::Export);
        if (user.app().library().recipe().rows * user.app().library().recipe().cols > 1000)
            user.send(action::Generate{});
    }

    static void expectSound(const User& user) {
        const App& app = user.app();
        const SearchPanes& panes = app.panes();
        ASSERT_LE(panes.playback().position(), panes.playback().last());
        ASSERT_LT(panes.selectedIndex(), panes.paneCount());
        ASSERT_EQ(panes.isComparing(), app.isOn(Command::Compare));
        ASSERT_EQ(app.openMaze().editor().maze(), app.openMaze().document().file.maze);
        ASSERT_TRUE(!app.isHandedOver() || user.isWatching() || user.isReviewing());
        ASSERT_TRUE(!user.drive() || !panes.maze()->isWall(user.drive()->position()));
        for (std::size_t index = 0; index < panes.paneCount(); ++index) {
            const std::optional<Replay>& replay = panes.pane(index).replay;
            ASSERT_TRUE(!replay ||
                        (&replay->maze() == panes.maze().get() &&
                         replay->narration().label == panes.pane(index).narration.label));
            ASSERT_TRUE(!replay || !replay->maze().isWall(replay->board().turtle));
        }
    }

    static void expectTrueToTheTrace(User& user) {
        const Viewport view = user.viewport();
        const bool hasAPixel = std::min(view.area().width, view.area().height) >= view.pixel();
        ASSERT_FALSE(hasAPixel && view.frame().isEmpty())
            << "The maze has left a view of " << view.area().width << " by " << view.area().height;
        if (!user.app().panes().isReady())
            return;
        Replay fresh(user.replay().sharedRecording());
        fresh.seek(user.replay().step());
        ASSERT_TRUE(fresh.board().marks.grid() == user.replay().board().marks.grid());
    }

    std::mt19937 random{GetParam()};
};

TEST_P(Monkey, CannotBreakTheApp) {
    EXPECT_THAT(play(10'000), AllOf(HasSubstr("driving"), HasSubstr("editing"),
                                    HasSubstr("predicting"), HasSubstr("solved in")));
}

TEST_P(Monkey, DoesTheSameAgainWithTheSameSeed) {
    const std::string first = play(1'000);
    random.seed(GetParam());
    EXPECT_TRUE(play(1'000) == first);
}

// Four runs, so that they can share the cores.
INSTANTIATE_TEST_SUITE_P(Seeds, Monkey, testing::Values(1, 2, 3, 4));

TEST(Memory, StaysFlatOver500DropsAndSearchSwitches) {
#ifdef TURTLEMAZE_SANITIZED
    GTEST_SKIP() << "Skipped: the sanitizers replace the allocator that this measures.";
#endif
    User user;
    const Rows files = {user.host.files.write("a", joined(openRoom(120))),
                        user.host.files.write("b", joined(openRoom(60))),
                        user.host.files.write("bad", "")};
    const auto bytesInUseAfter = [&](int rounds) {
        for (int round = 0; round < rounds; ++round) {
            user.send(action::OpenFiles{{files[round % 3]}});
            user.press(U'1' + round % 7);
            user.press(keys::End);
        }
        return mallinfo2().uordblks + mallinfo2().hblkhd;
    };
    const std::size_t early = bytesInUseAfter(21);
    EXPECT_LT(bytesInUseAfter(504), early + 100'000);
}

} // namespace

} // namespace turtlemaze
