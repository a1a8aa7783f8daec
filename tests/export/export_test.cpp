#include "draw/scene/palette.hpp"
#include "export/export.hpp"
#include "export/worksheet.hpp"
#include "helpers/helpers.hpp"

#include <pugixml.hpp>
#include <stb_image.h>

#include <set>

namespace turtlemaze {

namespace {

class Exports : public testing::Test {
protected:
    /// Runs `command`, split at spaces, with `-o` and `name`, and returns that file's path.
    std::string make(const std::string& command, const std::string& name) {
        Rows words = split(command, ' ');
        words.insert(words.end(), {"-o", folder / name});
        outcome = run(words);
        return folder / name;
    }

    static Rows pagesOf(const std::string& pdf) {
        return split(shell("pdftotext -layout '" + pdf + "' -").out, '\f');
    }

    /// The number of pixels of each colour in the last frame of a PNG or GIF.
    std::function<std::ptrdiff_t(Color)> colorsIn(const std::string& path) {
        const std::string bytes = contentsOf(path);
        const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
        int width = 0;
        int height = 0;
        int channels = 0;
        int* delays = nullptr;
        frames = 1;
        stbi_uc* decoded =
            path.ends_with("gif")
                ? stbi_load_gif_from_memory(data, static_cast<int>(bytes.size()), &delays, &width,
                                            &height, &frames, &channels, 4)
                : stbi_load_from_memory(data, static_cast<int>(bytes.size()), &width, &height,
                                        &channels, 4);
        const Color* last = reinterpret_cast<Color*>(decoded) +
                            static_cast<std::size_t>(frames - 1) * width * height;
        std::vector<Color> pixels(last, last + width * height);
        stbi_image_free(decoded);
        stbi_image_free(delays);
        return [pixels](Color color) { return std::count(pixels.begin(), pixels.end(), color); };
    }

    ScratchFolder folder;
    Outcome outcome{};
    int frames = 0;
    const Palette& palette = allPalettes()[0];
};

TEST_F(Exports, APngShowsTheStepAskedFor) {
    const auto end = colorsIn(make("export level1 -a bfs", "end.png"));
    const auto early = colorsIn(make("export level1 -a bfs --step 3", "early.png"));
    EXPECT_NEAR(end(palette.wall), 39 * 72 * 72, 16'000); // its walls, and the rim around them
    EXPECT_GT(end(palette.path), early(palette.path) + 10'000);
    EXPECT_GT(early(palette.frontierWash), 2'000);
}

TEST_F(Exports, AGifLoopsEndsSolvedAndStaysSmall) {
    if (whyNoGif()) {
        const Outcome refused = run({"export", "garden", "-o", folder / "run.gif"});
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, HasSubstr("cgif was missing"));
        EXPECT_FALSE(std::filesystem::exists(folder / "run.gif"));
        return;
    }
    const std::string gif =
        make("export " + make("generate --size 41x81 --seed 1 --loops 0.1", "maze.txt") + " -a bfs",
             "run.gif");
    EXPECT_LT(std::filesystem::file_size(gif), 2'000'000U);
    EXPECT_THAT(contentsOf(gif), HasSubstr("NETSCAPE2.0"));
    const auto last = colorsIn(gif);
    EXPECT_GT(frames, 100);
    EXPECT_GT(last(palette.path), 3'000);
    EXPECT_GT(last(palette.wall), 140'000);
    EXPECT_GT(last(palette.muted), 4'000) << "the walls of the queue's tube";
}

TEST_F(Exports, AnSvgParsesWhateverTheMazeIsCalled) {
    pugi::xml_document svg;
    ASSERT_TRUE(svg.load_file(
        make("export " + folder.write("<script>&\".txt", "S.+\n..G\n"), "a.svg").c_str()));
    EXPECT_GT(svg.select_nodes("//path").size(), 50U);
    EXPECT_TRUE(svg.select_nodes("//script").empty());
}

TEST_F(Exports, SlidesHaveAPageAStepWithCodeAndStack) {
    const Rows pages = pagesOf(make("export level1 --steps 1-3", "slides.pdf"));
    ASSERT_EQ(pages.size(), 3U);
    EXPECT_THAT(pages[1], AllOf(HasSubstr("step 2 of"), HasSubstr("North of (1, 1) is a wall"),
                                HasSubstr("drop a breadcrumb"), HasSubstr("searchFrom(0, 1)")));
    EXPECT_THAT(pagesOf(make("export level1 -a bfs", "one.pdf")),
                ElementsAre(HasSubstr("Solved in 10 moves")));
}

TEST_F(Exports, ACsvHasTheQueueAfterEachStep) {
    const Rows lines =
        split(contentsOf(make("export " + folder.write("m", "S.\n.G\n") + " -a bfs", "steps.csv")));
    EXPECT_THAT(lines, ElementsAre("step,row,col,action,explored,size,queue,explanation",
                                   StartsWith("0,0,0,start,0,1,\"(0,0)\""),
                                   StartsWith("1,0,0,mark,1,2,\"(1,0) (0,1)\""),
                                   StartsWith("2,1,0,mark,2,2,\"(0,1) (1,1)\""),
                                   StartsWith("3,0,1,mark,3,2,\"(1,1) (1,1)\""),
                                   StartsWith("4,1,1,goal,3,1,\"(1,1)\"")));
}

TEST_F(Exports, NumbersTheTreeAndTheBareMaze) {
    const std::string maze = folder.write("m", "++++++\n+S  G+\n++++++\n");
    EXPECT_THAT(pagesOf(make("export " + maze + " --bare", "bare.pdf")),
                ElementsAre(Not(testing::ContainsRegex("[a-z0-9]"))));
    EXPECT_EQ(colorsIn(make("export garden --bare", "bare.png"))(palette.path), 0);
    EXPECT_GT(colorsIn(make("export garden --bare -a bfs", "marked.png"))(palette.path), 10'000);
    EXPECT_THAT(pagesOf(make("export " + maze + " --bare --values h", "h.pdf"))[0],
                testing::ContainsRegex("3[^0-9]+2[^0-9]+1[^0-9]+0"));
    EXPECT_THAT(pagesOf(make("export " + maze + " --tree -a bfs", "tree.pdf"))[0],
                AllOf(HasSubstr("greatest depth 3"), HasSubstr("1,4")));
    const std::string large = folder.write("large", joined(openRoom(202)));
    EXPECT_THAT(pagesOf(make("export " + large + " -a bfs --values g", "heat.pdf"))[0],
                HasSubstr("cost so far, 0 to 398"));
    make("export garden --tree", "tree.csv");
    EXPECT_THAT(outcome.err, HasSubstr("for pictures"));
}

TEST_F(Exports, GeneratedSheetsAreAboutEquallyLong) {
    for (const Search& search : allSearches()) {
        Progress unwatched;
        for (const SharedRecording& exercise : chooseExercises({&search}, 8, 5, unwatched))
            EXPECT_NEAR(static_cast<double>(exercise->lastStep()),
                        search.shape.holdsCalls() ? 24
                        : search.name == "jump"   ? 7
                                                  : 17,
                        1)
                << search.name;
    }
}

TEST_F(Exports, WithDiagonalsEachSheetsPathHasOne) {
    Progress unwatched;
    for (const char* name : {"dfs", "bfs", "astar"})
        for (const SharedRecording& exercise :
             chooseExercises({&searchNamed(name), {.diagonals = true}}, 4, 5, unwatched)) {
            const std::vector<Point>& path = exercise->trace().path;
            std::size_t sideways = 0;
            for (std::size_t i = 1; i < path.size(); ++i)
                sideways += manhattanDistance(path[i - 1], path[i]);
            EXPECT_GE(sideways, path.size()) << name;
        }
}

TEST_F(Exports, AWorksheetMaySetTheTeachersOwnMaze) {
    const std::string maze = folder.write("mine.txt", "++++++\n+S  G+\n++++++\n");
    const Rows sheets = pagesOf(
        make("worksheet " + maze + " -a bfs --count 2 --key " + folder / "key.pdf", "own.pdf"));
    ASSERT_EQ(sheets.size(), 2U);
    EXPECT_THAT(sheets[0],
                AllOf(HasSubstr("mine.txt"), HasSubstr("The path"), Not(HasSubstr("(1,4)"))));
    EXPECT_THAT(pagesOf(folder / "key.pdf"), ElementsAre(HasSubstr("(1,1) (1,2) (1,3) (1,4)")));
    EXPECT_GT(pagesOf(make("worksheet garden -a bfs", "long.pdf")).size(), 4U);
    make("worksheet garden", "endless.pdf");
    EXPECT_THAT(outcome.err, HasSubstr("takes 487 steps"));
}

TEST_F(Exports, TheUnreasonableIsRefusedWithTheWayOut) {
    const std::string big = folder.write("big.txt", joined(openRoom(201)));
    for (const auto& [options, name] : {std::pair(" --steps all", "a.pdf"), {"", "a.csv"}}) {
        EXPECT_FALSE(std::filesystem::exists(make("export " + big + options, name)));
        EXPECT_THAT(outcome.err, HasSubstr("--steps 0-"));
    }
    make("export garden --step 9999", "a.png");
    EXPECT_THAT(outcome.err, HasSubstr("no step 9999"));
    make("export garden", "a.doc");
    EXPECT_THAT(outcome.err, HasSubstr(".png"));
}

TEST_F(Exports, WorksheetsDifferAndOnlyTheKeyHasAnswers) {
    for (const Search& search : allSearches()) {
        const Rows sheets =
            pagesOf(make("worksheet --count 4 --seed 9 --order ESWN -a " +
                             std::string(search.name) + " --key " + folder / "key.pdf",
                         "sheets.pdf"));
        const Rows keys = pagesOf(folder / "key.pdf");
        ASSERT_EQ(sheets.size(), 4U) << outcome.err;
        ASSERT_EQ(keys.size(), 4U);
        std::set<std::string> answers;
        for (std::size_t page = 0; page < 4; ++page) {
            EXPECT_THAT(sheets[page],
                        AllOf(HasSubstr("Name:"), HasSubstr("East"), Not(HasSubstr("Solved")),
                              Not(HasSubstr(" goal ")), Not(HasSubstr("…"))));
            EXPECT_THAT(keys[page],
                        AllOf(HasSubstr("Solved in"), HasSubstr(" goal "), Not(HasSubstr("…"))));
            answers.insert(keys[page].substr(keys[page].find('\n')));
        }
        EXPECT_EQ(answers.size(), 4U);
    }
    EXPECT_THAT(shell("pdfinfo " + make("worksheet --paper letter", "letter.pdf")).out,
                HasSubstr("612 x 792"));
}

} // namespace

} // namespace turtlemaze
