#include "grading/marking/run_picture.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace turtlemaze {

namespace {

constexpr int pictureSquare = 40;
constexpr int pictureRuler = 24;

/// A shape within a square, and what the key calls it.
struct SquareSign {
    std::string_view shape;
    std::string_view meaning;
};

constexpr SquareSign crumbSign = {R"(<circle class="crumb" cx="20" cy="20" r="5"/>)", "explored"};
constexpr SquareSign deadSign = {R"(<path class="dead" d="M13 13l14 14m0-14L13 27"/>)", "dead end"};
constexpr SquareSign pathSign = {R"(<circle class="way" cx="20" cy="20" r="9"/>)", "path"};
constexpr SquareSign faultSign = {
    R"(<rect class="fault" x="2" y="2" width="36" height="36" rx="6"/>)", "goes wrong here"};
constexpr SquareSign startSign = {
    R"(<rect class="start" width="40" height="40"/><text class="end" x="8" y="13">S</text>)",
    "start"};
constexpr SquareSign goalSign = {
    R"(<rect class="goal" width="40" height="40"/><text class="end" x="8" y="13">G</text>)",
    "goal"};

class RunPicture {
public:
    explicit RunPicture(const Maze& maze) : m_maze(maze) {}

    void drawGround();
    void put(Point square, const SquareSign& sign);
    std::string finish() const;

private:
    const Maze& m_maze;
    std::string m_shapes;
    std::vector<const SquareSign*> m_key;
};

void RunPicture::drawGround() {
    constexpr int side = pictureSquare;
    std::string walls;
    std::string lines;
    std::string words;
    const auto write = [&](int x, int y, int number) {
        words += fmt::format(R"(<text x="{}" y="{}">{}</text>)", x, y, number);
    };
    for (int col = 0; col < m_maze.cols(); ++col) {
        write(col * side + side / 2, -8, col);
        lines += fmt::format("M{} 0v{}", col * side, m_maze.rows() * side);
    }
    for (int row = 0; row < m_maze.rows(); ++row) {
        write(-pictureRuler / 2, row * side + side / 2 + 4, row);
        lines += fmt::format("M0 {}h{}", row * side, m_maze.cols() * side);
        for (int col = 0; col < m_maze.cols(); ++col) {
            if (const Point square = Point::at(row, col); m_maze.isWall(square))
                walls += fmt::format("M{0} {1}h{2}v{2}h-{2}z", col * side, row * side, side);
            else if (m_maze.costOf(square) > 1)
                write(col * side + side - 7, row * side + side - 4, m_maze.costOf(square));
        }
    }
    m_shapes = fmt::format(R"(<rect class="floor" width="{}" height="{}"/>)"
                           R"(<path class="lines" d="{}"/><path class="wall" d="{}"/>{})",
                           m_maze.cols() * side, m_maze.rows() * side, lines, walls, words);
}

void RunPicture::put(Point square, const SquareSign& sign) {
    if (!m_maze.contains(square))
        return;
    m_shapes += fmt::format(R"svg(<g transform="translate({} {})">{}</g>)svg",
                            square.col() * pictureSquare, square.row() * pictureSquare, sign.shape);
    if (std::ranges::count(m_key, &sign) == 0)
        m_key.push_back(&sign);
}

std::string RunPicture::finish() const {
    const int width = m_maze.cols() * pictureSquare + pictureRuler;
    const int height = m_maze.rows() * pictureSquare + pictureRuler;
    std::string html = fmt::format(
        R"(<svg class="maze" role="img" aria-label="A maze of {0} rows and {1} columns" )"
        R"(viewBox="-{2} -{2} {3} {4}" width="{3}" height="{4}">{5}</svg><ul class="key">)",
        m_maze.rows(), m_maze.cols(), pictureRuler, width, height, m_shapes);
    for (const SquareSign* sign : m_key)
        html += fmt::format(R"(<li><svg viewBox="0 0 40 40" aria-hidden="true">{}</svg>{}</li>)",
                            sign->shape, sign->meaning);
    return html + "</ul>";
}

} // namespace

std::string pictureOfRun(const Judgement& run) {
    std::map<std::pair<int, int>, const SquareSign*> marks;
    run.trace.forEachFrom({}, [&](Event event, std::size_t) {
        const std::pair place(event.square().row(), event.square().col());
        if (event.kind() == Event::Round)
            marks.clear();
        else if (event.kind() == Event::Unmark)
            marks.erase(place);
        else if (EventKinds{Event::Mark, Event::Dead, Event::Path}.has(event.kind()))
            marks[place] = event.kind() == Event::Mark   ? &crumbSign
                           : event.kind() == Event::Dead ? &deadSign
                                                         : &pathSign;
        return true;
    });
    RunPicture picture(*run.maze);
    picture.drawGround();
    picture.put(run.maze->start(), startSign);
    for (const Point goal : run.maze->goals())
        picture.put(goal, goalSign);
    for (const auto& [place, sign] : marks)
        picture.put(Point::at(place.first, place.second), *sign);
    for (const Point square : run.report.differences)
        picture.put(square, faultSign);
    return picture.finish();
}

} // namespace turtlemaze
