#include "draw/panels/map_key.hpp"

#include <cmath>

namespace turtlemaze {

constexpr float glossaryRowHeight = 38;
constexpr float glossarySize = 14;

static float columnsOfGlossary(float width) {
    return std::max(1.F, std::floor(width / 296));
}

float MapKey::heightOfGlossary(float width) {
    return glossaryRowHeight * std::ceil(glossarySize / columnsOfGlossary(width));
}

void MapKey::drawGlossary(Scene& scene, Rect area, const Palette& palette, float pixel) {
    struct Term {
        Sign sign;
        std::string_view name;
        std::string_view meaning;
    };
    constexpr std::array<Term, static_cast<std::size_t>(glossarySize)> terms = {
        {{Sign::Start, "Start", "Where the turtle sets off."},
         {Sign::Goal, "Goal", "Reaching one ends the search."},
         {Sign::Path, "Path", "The way that the search has found."},
         {Sign::Breadcrumb, "Breadcrumb", "The recursion has been here."},
         {Sign::DeadEnd, "Dead end", "Every way on from here has failed."},
         {Sign::OpenCalls, "Open calls, or the way back", "It leads from the turtle to the start."},
         {Sign::Frontier, "Frontier", "Seen, and waiting for its turn."},
         {Sign::NextOut, "Next out", "The order in which those will be tried."},
         {Sign::Explored, "Explored", "Taken from the stack or queue, and marked."},
         {Sign::Cost, "Cost", "Of entering. Plain floor costs 1."},
         {Sign::Parent, "Parent", "Points to where a square was reached from."},
         {Sign::CutOff, "Cut off", "Too deep for this round of deepening."},
         {Sign::FromGoal, "From the goal", "The frontier of the other end."},
         {Sign::Scan, "Scan", "A line that jump points has looked along."}}};
    const float columns = columnsOfGlossary(area.width);
    const auto rows = static_cast<std::size_t>(
        std::min(area.height + 1, heightOfGlossary(area.width)) / glossaryRowHeight);
    const float width = area.width / columns;
    for (std::size_t index = 0;
         index < std::min(terms.size(), rows * static_cast<std::size_t>(columns)); ++index) {
        const std::size_t column = index / rows;
        Rect cell{area.x + width * static_cast<float>(column),
                  area.y + glossaryRowHeight * static_cast<float>(index % rows), width,
                  glossaryRowHeight - 4};
        const Vec centre = cell.takeLeft(30, 8).centre();
        scene.borderedBox(Rect::around(centre, 30, 30), palette.floor, palette.border, 6);
        MapKey().drawSign(scene, terms[index].sign, centre, palette, pixel);
        scene.text(cell.takeTop(18), terms[index].name, {13, palette.text, Font::Bold});
        scene.text(cell, terms[index].meaning, {12, palette.muted});
    }
}

} // namespace turtlemaze
