// To renew the scenes after a change that is meant, run this test with RENEW_GOLDEN=1.
#include "helpers/helpers.hpp"
#include "pages/pages.hpp"
#include "platform/files.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace turtlemaze {

namespace {

constexpr const char* goldenFolder = PROJECT_FOLDER "/tests/export/golden/";

std::string inWords(Vec place) {
    return fmt::format(" {:.0f},{:.0f}", place.x + 0.01, place.y + 0.01);
}

std::string inWords(Rect rect) {
    return inWords(Vec{rect.x, rect.y}) + inWords(Vec{rect.width, rect.height});
}

std::string inWords(Color color) {
    return fmt::format(" #{:02x}{:02x}{:02x}{:02x}", color.red, color.green, color.blue,
                       color.alpha);
}

std::string inWords(const Box& box) {
    return (box.stroke > 0 ? "outline" : "box") + inWords(box.rect) + inWords(box.color);
}

std::string inWords(const Line& line) {
    return "line" + inWords(line.from) + inWords(line.to) + inWords(line.color);
}

std::string inWords(const Polygon& polygon) {
    return fmt::format("polygon of {} from{}{}", polygon.points.size(),
                       inWords(polygon.points.front()), inWords(polygon.color));
}

/// Without its place, which depends on the font.
std::string inWords(const Label& label) {
    return "label " + label.text + inWords(label.style.color);
}

std::string inWords(const Clip& clip) {
    return clip.rect ? "clip" + inWords(*clip.rect) : "no clip";
}

std::string inWords(const GridPicture& picture) {
    std::string words = "squares";
    for (std::size_t i = 0; i < picture.image->texels.size(); ++i)
        words += (i % picture.image->width == 0 ? "\n" : "") + inWords(picture.image->texels[i]);
    return words;
}

TEST(GoldenScenes, ExportsHaveTheSameShapes) {
    struct Case {
        const char* search;
        std::optional<std::size_t> step;
        const char* theme;
    };
    const auto maze = mazeOf(split(contentsOf(std::string(goldenFolder) + "maze.txt")));
    const auto plain = std::make_shared<const Maze>(maze->withoutCosts());
    for (const auto& [search, step, theme] :
         {Case{"recursive", 22, "light"}, Case{"dfs", 3, "classic"}, Case{"bfs", 7, "dark"},
          Case{"astar", {}, "light"}, Case{"wall", 6, "light"}, Case{"jump", 2, "light"}}) {
        const ExportRequest request{.recording =
                                        recordSearch(searchNamed(search).weighsCosts ? maze : plain,
                                                     {&searchNamed(search)}),
                                    .palette = paletteNamed(theme),
                                    .isBare = true};
        Progress unwatched;
        PageMaker maker(request, 1, unwatched);
        maker.seek(step.value_or(request.lastStep()));
        std::string drawn;
        for (const Shape& shape : maker.poster(maker.posterSize({1300, 1100})).shapes)
            drawn += std::visit([](const auto& one) { return inWords(one); }, shape) + '\n';
        const std::string golden = fmt::format("{}{}.scene", goldenFolder, search);
        if (std::getenv("RENEW_GOLDEN") != nullptr)
            writeAtomically(golden, drawn);
        EXPECT_EQ(drawn, contentsOf(golden)) << search;
    }
}

} // namespace

} // namespace turtlemaze
