#include "draw/scene/color.hpp"
#include "formats/samples.hpp"
#include "helpers/helpers.hpp"

#include <stb_image_write.h>

namespace turtlemaze {

namespace {

const Rows pictured = {"+++ +++++++", "+   +     +", "+ +++ +++ +", "+ +     + +", "+ + +++++ +",
                       "+     +   +", "+++++ + +++", "+     +   +", "+++++++++ +"};

struct Drawing {
    double wall;
    double cell;
    int margin = 0;
    Color ground = rgb(0xFFFFFF);
    Color ink = rgb(0);
    bool hasSolution = false;
    std::optional<Color> marginColor;
    std::optional<Color> outerWallColor;
    std::vector<std::pair<Point, Color>> painted; ///< squares in a colour of their own
    int cropped = 0;                              ///< pixels, from the top and the bottom
};

/// `pictured` as a PNG, BMP or JPEG.
std::string encode(const Drawing& drawing, char kind = 'p') {
    const auto edge = [&](int square) {
        const int cells = square / 2;
        return drawing.margin + static_cast<int>(std::lround(cells * (drawing.wall + drawing.cell) +
                                                             square % 2 * drawing.wall));
    };
    const int width = edge(11) + drawing.margin;
    const int height = edge(9) + drawing.margin;
    std::vector<Color> pixels(static_cast<std::size_t>(width) * height,
                              drawing.marginColor.value_or(drawing.ground));
    for (int y = edge(0); y < edge(9); ++y)
        std::fill_n(&pixels[y * width + edge(0)], edge(11) - edge(0), drawing.ground);
    for (int row = 0; row < 9; ++row)
        for (int col = 0; col < 11; ++col)
            for (int y = edge(row); y < edge(row + 1); ++y)
                for (int x = edge(col); x < edge(col + 1); ++x)
                    if (pictured[row][col] == '+' ||
                        (drawing.hasSolution && std::abs(2 * x - edge(col) - edge(col + 1)) < 5))
                        pixels[y * width + x] =
                            pictured[row][col] == '+' ? drawing.ink : rgb(0xE00000);
    for (int y = edge(0); y < edge(9) && drawing.outerWallColor; ++y)
        for (int x = edge(0); x < edge(11); ++x)
            if (pixels[y * width + x] == drawing.ink &&
                (y < edge(1) || y >= edge(8) || x < edge(1) || x >= edge(10)))
                pixels[y * width + x] = *drawing.outerWallColor;
    for (const auto& [square, color] : drawing.painted)
        for (int y = edge(square.row()); y < edge(square.row() + 1); ++y)
            std::fill_n(&pixels[y * width + edge(square.col())],
                        edge(square.col() + 1) - edge(square.col()), color);
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<char*>(data), size);
    };
    const Color* first = &pixels[drawing.cropped * width];
    const int left = height - 2 * drawing.cropped;
    if (kind == 'p')
        stbi_write_png_to_func(append, &bytes, width, left, 4, first, 0);
    else if (kind == 'b')
        stbi_write_bmp_to_func(append, &bytes, width, left, 4, first);
    else
        stbi_write_jpg_to_func(append, &bytes, width, left, 4, first, 70);
    return bytes;
}

Rows withEnds(bool isThin) {
    Rows rows = pictured;
    rows[0][3] = rows[8][9] = '+';
    rows[isThin ? 1 : 0][3] = 'S';
    rows[isThin ? 7 : 8][9] = 'G';
    return rows;
}

TEST(Pictures, AGreyMarginIsNoWall) {
    for (const std::uint32_t grey : {0x505050, 0x808080, 0xB0B0B0})
        EXPECT_EQ(
            rowsOf(
                *readMaze(encode({.wall = 10, .cell = 10, .margin = 17, .marginColor = rgb(grey)}))
                     .maze),
            withEnds(false));
}

TEST(Pictures, ACroppedBorderIsStillARowOfSquares) {
    for (const int cropped : {2, 5, 8})
        EXPECT_EQ(rowsOf(*readMaze(encode({.wall = 10, .cell = 10, .cropped = cropped})).maze),
                  withEnds(false))
            << cropped;
}

TEST(Pictures, LightWallsOnADarkGroundAreNeverTakenForCorridors) {
    for (const Drawing& drawing : std::vector<Drawing>{{2, 14, 6, rgb(0), rgb(0xFFFFFF)},
                                                       {3, 17, 0, rgb(0), rgb(0xFFFFFF)},
                                                       {10, 10, 0, rgb(0), rgb(0xFFFFFF)}}) {
        const MazeFile file = readMazeOrDoubt(encode(drawing));
        EXPECT_TRUE(file.doubt || rowsOf(*file.maze) == withEnds(drawing.wall < drawing.cell))
            << drawing.wall;
    }
}

TEST(Pictures, ColouredSquaresAreAskedAboutAndMayHaveACost) {
    const Color blue = rgb(0x2040F0);
    const std::string bytes = encode(
        {.wall = 10,
         .cell = 10,
         .painted = {{Point::at(1, 1), blue}, {Point::at(3, 4), blue}, {Point::at(7, 2), blue}}});
    EXPECT_THAT(errorFrom([&] { readMaze(bytes); }), HasSubstr("'blue' (3 squares)"));
    EXPECT_EQ(readMaze(bytes, {.costs = {{"blue", 40}}}).maze->costOf(Point::at(3, 4)), 40);
}

TEST(Pictures, AGreyOuterWallIsNoMargin) {
    EXPECT_EQ(
        rowsOf(*readMaze(encode({.wall = 10, .cell = 10, .outerWallColor = rgb(0x646464)})).maze),
        withEnds(false));
}

TEST(Pictures, AFaintHairlineIsAWallUnlessThePaperIsSquared) {
    const Color faint = rgb(0xC8C8C8);
    Drawing drawing{
        .wall = 1, .cell = 7, .painted = {{Point::at(2, 3), faint}, {Point::at(3, 2), faint}}};
    EXPECT_EQ(rowsOf(*readMaze(encode(drawing)).maze), withEnds(true));
    drawing.painted.clear();
    for (int row = 1; row < 8; ++row)
        for (int col = 1 + row % 2; col < 10; col += 2)
            if (pictured[row][col] == ' ')
                drawing.painted.emplace_back(Point::at(row, col), faint);
    EXPECT_EQ(rowsOf(*readMaze(encode(drawing)).maze), withEnds(true));
}

TEST(Pictures, ASeaGreenSquareIsAnEnd) {
    const auto maze = readMaze(encode({.wall = 10,
                                       .cell = 10,
                                       .painted = {{Point::at(1, 1), rgb(0x00AB78)},
                                                   {Point::at(7, 1), rgb(0xFF0000)}}}))
                          .maze;
    EXPECT_EQ(maze->start(), Point::at(1, 1));
    EXPECT_THAT(maze->goals(), testing::ElementsAre(Point::at(7, 1)));
}

TEST(Pictures, ReadAtAnyScaleAndInAnyEncoding) {
    for (const char kind : {'p', 'b', 'j'})
        for (const Drawing& drawing : std::vector<Drawing>{{1, 1},
                                                           {1, 1, 3},
                                                           {2, 2},
                                                           {10, 10, 7},
                                                           {6.4, 6.4},
                                                           {2, 14},
                                                           {1, 9, 12},
                                                           {3, 17.3, 5},
                                                           {2, 14, 4, rgb(0xFFFFFF), rgb(0), true}})
            EXPECT_EQ(rowsOf(*readMaze(encode(drawing, kind)).maze),
                      withEnds(drawing.wall < drawing.cell))
                << kind << ' ' << drawing.wall << ' ' << drawing.cell;
}

TEST(Pictures, TransparentIsFloorAndWallsMayBeColouredOrWhite) {
    EXPECT_EQ(rowsOf(*readMaze(encode({2, 14, 6, {}})).maze), withEnds(true));
    EXPECT_EQ(rowsOf(*readMaze(encode({2, 14, 6, rgb(0xFFFFFF), rgb(0x1040E0)})).maze),
              withEnds(true));
    EXPECT_EQ(rowsOf(*readMaze(encode({2, 14, 6, rgb(0), rgb(0xFFFFFF)}), {.wall = "white"}).maze),
              withEnds(true));
}

/// `pictured` as tiles of 20 pixels, with a green square at (1, 1) and a red one at (7, 9).
std::string tiled(std::optional<Color> lines, int turns = 0, char orientation = 0) {
    Rows rows = pictured;
    rows[1][1] = 'g';
    rows[7][9] = 'r';
    const int width = turns % 2 == 0 ? 220 : 180;
    const int height = 400 - width;
    std::vector<Color> pixels;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            // Stored turned to the left, as a camera held sideways does.
            const auto [row, col] = std::vector<std::pair<int, int>>{
                {y, x}, {x, 219 - y}, {179 - y, 219 - x}, {179 - x, y}}[turns];
            const char square = rows[row / 20][col / 20];
            pixels.push_back(lines && (row % 20 % 19 == 0 || col % 20 % 19 == 0)
                                 ? *lines
                                 : rgb(square == '+'   ? 0x282828
                                       : square == 'g' ? 0x00AB1C
                                       : square == 'r' ? 0xFF0000
                                                       : 0xEDF0FC));
        }
    }
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<char*>(data), size);
    };
    stbi_write_jpg_to_func(append, &bytes, width, height, 4, pixels.data(), 95);
    std::string exif("\xFF\xE1\0\x22"
                     "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0",
                     36);
    exif[exif.find('?')] = orientation != 0 ? orientation : "\1\6\3\10"[turns];
    return bytes.insert(2, exif);
}

TEST(Pictures, GreenAndRedAreTheEndsHoweverItIsTurned) {
#ifndef TURTLEMAZE_WITH_LIBEXIF
    EXPECT_THAT(errorFrom([] { readMaze(tiled({})); }), HasSubstr("libexif was missing"));
    return;
#endif
    Rows expected = pictured;
    expected[1][1] = 'S';
    expected[7][9] = 'G';
    for (int turns = 0; turns < 4; ++turns)
        EXPECT_EQ(rowsOf(*readMaze(tiled({}, turns)).maze), expected) << turns;
    EXPECT_EQ(rowsOf(*readMaze(tiled({}, 0, 9)).maze), expected); // which is no orientation
    EXPECT_EQ(
        readMaze(tiled({}), {.roles = {{"red", Role::Start}, {"green", Role::Goal}}}).maze->start(),
        Point::at(7, 9));
}

TEST(Pictures, LinesBetweenTilesAreNoWallsAndThenRedIsTheStart) {
#ifndef TURTLEMAZE_WITH_LIBEXIF
    GTEST_SKIP() << "Skipped: these pictures have EXIF data, and this build has no libexif.";
#endif
    Rows expected = pictured;
    expected[1][1] = 'G';
    expected[7][9] = 'S';
    for (const std::uint32_t lines : {0x000000, 0xFFFFFF})
        EXPECT_EQ(rowsOf(*readMaze(tiled(rgb(lines))).maze), expected) << lines;
}

TEST(Pictures, AHugeOrDamagedOneIsRefused) {
    std::string png = encode({1, 1});
    EXPECT_THAT(errorFrom([&] { readMaze(png.substr(0, 60)); }), HasSubstr("damaged"));
    png.replace(16, 8, std::string("\0\0\x75\x30\0\0\x75\x30", 8));
    EXPECT_THAT(errorFrom([&] { readMaze(png); }),
                HasSubstr("30,000 rows by 30,000 columns is too large"));
}

TEST(Pictures, ConvertWritesOneThatReadsBack) {
    const ScratchFolder folder;
    EXPECT_THAT(run({"convert", "garden", "-o", folder / "a.png"}).err,
                HasSubstr("cannot hold the start"));
    EXPECT_EQ(
        run({"convert", folder / "a.png", "--start", "11,13", "--goal", "1,1", "-o", "-"}).out,
        contentsOf(PROJECT_FOLDER "/mazes/garden.txt"));
}

} // namespace

} // namespace turtlemaze
