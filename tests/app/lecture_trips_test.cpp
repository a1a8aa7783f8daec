#include "helpers/user.hpp"

namespace turtlemaze {

namespace {

std::vector<Label> labelsWithin(User& user, Rect rect) {
    std::vector<Label> labels;
    for (const Shape& shape : user.picture().scene.shapes)
        if (const auto* label = std::get_if<Label>(&shape);
            label != nullptr && rect.contains(label->baseline))
            labels.push_back(*label);
    return labels;
}

TEST(Presenting, ShowsTheOpenCallsAKeyAndTheTreeBesideTheListing) {
    User user("garden", {.paused = true});
    user.send(action::Resize{{1920, 1080}});
    user.press(keys::F5);
    while (user.replay().board().trail.size() < 29)
        user.send(action::Seek{user.position() + 1});
    EXPECT_THAT(user.text(), AllOf(HasSubstr("depth 29"), Not(HasSubstr("more below")),
                                   HasSubstr("11,13"), HasSubstr("dead end\n")));
    user.press('y');
    EXPECT_THAT(user.text(), AllOf(HasSubstr("Call tree"), HasSubstr("Call stack"),
                                   HasSubstr("drop a breadcrumb")));
}

TEST(Predicting, AnyLetterOnShowCanBeTyped) {
    for (const auto& [side, step, typed] : {std::tuple(21, 30U, std::u32string(U"k")),
                                            {21, 30U, U"b"},
                                            {21, 30U, U"e"},
                                            {31, 150U, U"bc"}}) {
        Rows room(side, '+' + std::string(side - 2, ' ') + '+');
        room.front() = room.back() = std::string(side, '+');
        room[side / 2][side / 2] = 'S';
        room[1][1] = 'G';
        User user(room, {.method = {&searchNamed("bfs")}});
        user.send(action::Seek{step});
        user.press('p');
        user.wait(3);
        const std::size_t index = typed.size() == 1 ? typed[0] - 'a' : 28;
        const Point meant = user.quiz()->candidates().at(index);
        user.type(typed);
        ASSERT_NE(user.quiz(), nullptr);
        EXPECT_EQ(user.quiz()->cursor(), meant);
        EXPECT_EQ(user.quiz()->asked(), 1);
    }
}

TEST(Predicting, TheWaitingSquaresShowOnlyTheirLetters) {
    User user("open-room", {.method = {&searchNamed("astar")}, .paused = true});
    user.send(action::ShowValue{Value::F});
    user.press('p');
    user.wait(3);
    for (const Point square : user.quiz()->candidates())
        EXPECT_THAT(labelsWithin(user, user.viewport().rectOf(square)),
                    ElementsAre(testing::Field(&Label::text, testing::MatchesRegex("[A-D]"))));
}

TEST(Predicting, ARoundEndsWithAResultOfFirstAnswers) {
    User user(Rows{"++++++", "+S  G+", "+ ++++", "++++++"},
              {.method = {&searchNamed("dfs")}, .paused = true});
    user.press('p');
    user.wait(3);
    user.press('b');
    user.press(keys::PageUp);
    for (int presses = 0; presses < 20 && user.quiz()->state() != Quiz::State::Finished;
         ++presses) {
        user.press(user.quiz()->state() == Quiz::State::Asking ? U'a' : char32_t{keys::Enter});
        user.wait(3);
    }
    user.host.chosenName = "result.txt";
    user.pressCtrl('s');
    Progress progress;
    EXPECT_THAT(user.host.files.readText("result.txt", progress),
                AllOf(HasSubstr("Stack (DFS), NSWE"), HasSubstr("2 of 3 right"),
                      HasSubstr("step 1: wrong, (2, 1) and not (1, 2)")));
}

TEST(Listings, StackAndQueueDifferInOneLineAndNoteParents) {
    const Listing stack = Method{&searchNamed("dfs")}.narration().listing;
    const Listing queue = Method{&searchNamed("bfs")}.narration().listing;
    EXPECT_EQ(stack.heading, queue.heading);
    ASSERT_EQ(stack.lines.size(), queue.lines.size());
    std::size_t differing = 0;
    for (std::size_t line = 0; line < stack.lines.size(); ++line)
        differing += stack.lines[line] != queue.lines[line] ? 1 : 0;
    EXPECT_EQ(differing, 1U);
    EXPECT_THAT(queue.lines, testing::Contains(HasSubstr("parent = here")));
}

TEST(Listings, TheRulesLeaveThemInView) {
    for (const Vec pixels : {Vec{720, 520}, {800, 600}, {1280, 800}, {1920, 1080}}) {
        for (const char32_t search : std::u32string_view(U"135")) {
            User user;
            user.send(action::Resize{pixels});
            user.press(search);
            user.press('o');
            const auto& hotspots = user.picture().hotspots;
            const Rect popUp =
                std::find_if(hotspots.rbegin(), hotspots.rend(), [](const Hotspot& one) {
                    return one.stopsWheel;
                })->rect;
            for (const Label& label : labelsWithin(user, popUp))
                EXPECT_THAT(user.replay().narration().listing.lines,
                            Not(testing::Contains(label.text)))
                    << pixels.x;
        }
    }
}

TEST(Driving, ShowsTheRunningCostAndNoTimeline) {
    User user(Rows{"+++++", "+S5G+", "+   +", "+++++"});
    user.press('d');
    user.press(keys::Right);
    EXPECT_THAT(user.text(), AllOf(HasSubstr("1 move, at a cost of 5"), Not(HasSubstr("steps/s"))));
    User friendOfLink(Rows{"+++++", "+S5G+", "+   +", "+++++"},
                      {.setup = setupIn(fieldsOf(user.app().setup()))});
    friendOfLink.press(keys::Right);
    EXPECT_THAT(friendOfLink.text(), HasSubstr("2 moves, at a cost of 6. The least is 4."));
}

TEST(CheaperWays, TheirTagHidesNoNumber) {
    User user("swamp", {.method = {&searchNamed("astar")}});
    user.send(action::ShowValue{Value::F});
    user.send(action::Seek{30});
    int tags = 0;
    for (const Label& label : labelsWithin(user, user.viewport().frame())) {
        if (label.text.find("→") != std::string::npos) {
            ++tags;
            EXPECT_TRUE(user.replay().maze().isWall(*user.viewport().squareAt(label.baseline)));
        }
    }
    EXPECT_EQ(tags, 1);
}

} // namespace

} // namespace turtlemaze
