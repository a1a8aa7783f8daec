#include "helpers/user.hpp"
#include "lessons/setup.hpp"

#include <random>

namespace turtlemaze {

namespace {

TEST(Setups, TheFieldsOfWhatIsOnShowBringItBack) {
    constexpr std::u32string_view keysToTry = U"123456789vykfbc+-\uE001\uE001\uE007\uE00D";
    std::mt19937 random(26);
    for (int round = 0; round < 25; ++round) {
        User user("loops");
        for (int press = 0; press < 8; ++press)
            user.press(keysToTry[random() % keysToTry.size()]);
        user.send(action::SetRules{{.marking = random() % 2 == 0 ? Marking::OnPop : Marking::OnPush,
                                    .diagonals = random() % 2 == 0,
                                    .weight = static_cast<double>(random() % 30) / 10}});
        user.send(action::Seek{random() % 40});
        const Fields fields = fieldsOf(user.app().setup());
        User other("loops", {.setup = setupIn(fields)});
        EXPECT_EQ(other.text(), user.text()) << testing::PrintToString(fields);
        EXPECT_EQ(fieldsOf(other.app().setup()), fields);
    }
}

TEST(Setups, NameOnlyWhatIsUnusual) {
    User user("garden", {.paused = true});
    EXPECT_EQ(fieldsOf(user.app().setup()), (Fields{{"a", "recursive"}, {"step", "0"}}));
}

TEST(Setups, ARuleIsForAllTheSearchesOrForEach) {
    const turtlemaze::Setup setup =
        setupIn({{"order", "NESW"}, {"a", "dfs, Queue"}, {"mark", "push,pop"}, {"fbclid", "x"}});
    ASSERT_EQ(setup.methods.size(), 2U);
    EXPECT_EQ(describeRules(setup.methods[0]), "NESW, mark on push");
    EXPECT_EQ(describeRules(setup.methods[1]), "NESW, mark on pop");
    EXPECT_THROW(setupIn({{"a", "dfs,bfs"}, {"mark", "pop,pop,pop"}}), Error);
    EXPECT_THROW(setupIn({{"zoom", "1e99,nan,2"}}), Error);
}

} // namespace

} // namespace turtlemaze
