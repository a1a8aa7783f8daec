#include "export/worksheet.hpp"

#include "draw/maze/rulers.hpp"
#include "export/canvas.hpp"
#include "replay/sentence.hpp"
#include "replay/step_row.hpp"

namespace turtlemaze {

constexpr Color black = rgb(0);
constexpr Color pencil = rgb(0x808080);

static std::string instructionsFor(std::vector<std::string> actions) {
    for (std::string& action : actions)
        action = fmt::format("“{}”", action);
    return fmt::format("Number the squares from 1 in the order in which they are marked, G last, "
                       "fill in the table with {}, and give the path that the search finds. You "
                       "may not need every row.",
                       listed(actions, "or"));
}

static void drawExerciseGrid(Scene& scene, Rect area, const Recording& recording, bool isKey) {
    const Maze& maze = recording.maze();
    area.takeLeft(16);
    area.takeTop(18);
    const Viewport viewport(MazeShape::of(maze), area, 1);
    Palette palette = allPalettes().front();
    palette.muted = black;
    drawRulers(scene, viewport, palette);
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            const Point square = Point::at(row, col);
            const Rect rect = viewport.rectOf(square);
            if (maze.isWall(square))
                scene.box(rect, rgb(0x555555));
            scene.outline(rect.inset(-0.25F), rgb(0x555555), 0, 0.5F);
            const std::string cost =
                maze.costOf(square) > 1 ? std::to_string(maze.costOf(square)) : "";
            const std::string corner = square == maze.start() ? "S"
                                       : maze.isGoal(square)  ? std::string(trimmed("G " + cost))
                                                              : cost;
            const float size = std::min(11.F, rect.width * 0.46F);
            scene.text({rect.x + 1, rect.y + 0.5F, rect.width, size * 0.82F}, corner,
                       {std::min(size * 0.77F, sizeToFit(corner, rect.width - 2, Font::Bold)),
                        black, Font::Bold});
            if (const std::optional<std::size_t> visit = recording.visitNumberOf(square);
                visit && isKey)
                scene.text(
                    {rect.x - 1, rect.y + size * 0.55F, rect.width + 3, rect.height - size * 0.55F},
                    std::to_string(*visit), {size, black}, Align::Centre);
        }
    }
}

namespace {

/// Writes one sheet, on as many pages as it takes.
class SheetWriter {
public:
    SheetWriter(Canvas& canvas, Vec paper, const SharedRecording& recording, std::string name,
                bool isKey)
        : m_canvas(canvas), m_paper(paper), m_replay(recording), m_recording(*recording),
          m_name(std::move(name)), m_isKey(isKey) {}

    void write() {
        beginPage();
        drawTask();
        drawPathQuestion();
        // Spare rows keep the table from telling how long the search is.
        const std::size_t leastRows = stepsOfExercise(m_recording.narration().shape) + 3;
        const bool isShort = m_recording.lastStep() + 2 <= leastRows;
        const std::size_t rows = isShort ? leastRows : (m_recording.lastStep() / 5 + 1) * 5 + 1;
        const float toFit = (m_area.height - headingHeight - 0.1F) / static_cast<float>(rows);
        const float rowHeight = isShort && toFit >= 16 ? toFit : 24;
        drawHeading();
        for (std::size_t step = 0; step < rows; ++step) {
            if (m_area.height < rowHeight) {
                m_canvas.drawPage(m_scene, rgb(0xFFFFFF));
                beginPage();
                drawHeading();
            }
            m_replay.seek(step);
            drawRow(step == 0 || (m_isKey && step <= m_recording.lastStep())
                        ? answerRow()
                        : Cells{std::to_string(step)},
                    Font::Text, rowHeight);
        }
        m_canvas.drawPage(m_scene, rgb(0xFFFFFF));
    }

private:
    using Cells = std::array<std::string, 4>;
    static constexpr float headingHeight = 16;
    static constexpr std::array<float, 3> columnWidths = {26, 42, 84};

    void beginPage() {
        m_scene = {};
        m_area = Rect{0, 0, m_paper.x, m_paper.y}.inset(34, 28);
        Rect title = m_area.takeTop(22, 4);
        m_scene.text(title.takeRight(220),
                     m_isKey ? "Answer key" : "Name: ______________________________",
                     {11, black, m_isKey ? Font::Bold : Font::Text}, Align::Right);
        title.takeLeft(m_scene.text(title, m_recording.narration().label, {16, black, Font::Bold}),
                       10);
        m_scene.text(title, m_name, {10, black});
    }

    /// A small maze stands beside the words, and a larger one under them.
    void drawTask() {
        const Maze& maze = m_recording.maze();
        const auto rows = static_cast<float>(maze.rows());
        const auto cols = static_cast<float>(maze.cols());
        const float side = std::floor(std::min({24.F, (m_area.width - 16) / cols, 500 / rows}));
        const bool isBeside = side * cols <= 220;
        Rect words = m_area;
        const Rect beside = words.takeLeft(isBeside ? side * cols + 16 : 0, isBeside ? 14 : 0);
        words.takeTop(4);
        words.takeTop(m_scene.paragraph(words,
                                        "Squares are (row, col), and North is up. " +
                                            m_recording.narration().instructions,
                                        {9.5F, black}),
                      6);
        words.takeTop(m_scene.paragraph(words,
                                        m_isKey ? describeResult(m_recording)
                                                : instructionsFor(m_recording.narration().actions),
                                        {9.5F, black, Font::Bold}),
                      4);
        const Rect grid{m_area.x, isBeside ? m_area.y : words.y,
                        isBeside ? beside.width : m_area.width, side * rows + 18};
        drawExerciseGrid(m_scene, grid, m_recording, m_isKey);
        m_area.takeTop(std::max(grid.bottom(), words.y) - m_area.y, 4);
    }

    void drawPathQuestion() {
        const Trace& trace = m_recording.trace();
        std::string path = trace.solved() ? "" : "none";
        for (const Point square : trace.path)
            path += fmt::format("({},{}) ", square.row(), square.col());
        const TextStyle label{9.5F, black, Font::Bold};
        constexpr std::string_view question = "The path, S first:";
        const float indent = textWidth(question, label) + 8;
        const std::vector<std::string> lines = wrapped(path, {9.5F}, m_area.width - indent, 8);
        for (std::size_t line = 0;
             line < std::max<std::size_t>(lines.size(), 1 + trace.path.size() / 15); ++line) {
            Rect row = m_area.takeTop(22);
            m_scene.text(row.takeLeft(indent), line == 0 ? question : "", label);
            m_scene.box({row.x, row.bottom() - 4, row.width, 0.5F}, pencil);
            if (m_isKey && line < lines.size())
                m_scene.text(row, lines[line], {9.5F, black});
        }
        m_area.takeTop(5);
    }

    bool hasLimits() const { return m_recording.trace().rounds > 0; }

    /// With as many entries as the row has room for.
    Cells answerRow() const {
        const float room = m_paper.x - 68 - 6 - columnWidths[0] - columnWidths[1] - columnWidths[2];
        StepRow row = rowFor(m_replay);
        for (std::size_t most = 16; textWidth(row.contents, {8.5F}) > room && most > 0; --most)
            row = rowFor(m_replay, most);
        const std::string limit =
            hasLimits() ? fmt::format("limit {}; ", m_replay.latest().round) : "";
        return {std::to_string(m_replay.step()), toString(row.square), std::string(row.action),
                limit + (row.contents.empty() ? "empty" : row.contents)};
    }

    void drawHeading() {
        const FrontierShape& shape = m_recording.narration().shape;
        drawRow({"Step", "Square", "What happens",
                 fmt::format("The {}{} afterwards, {} first{}", hasLimits() ? "limit; the " : "",
                             shape.name, shape.holdsEntries() ? "next out" : "newest",
                             shape.isRanked ? ", as (row,col):rank" : "")},
                Font::Bold, headingHeight);
    }

    void drawRow(const Cells& cells, Font font, float height) {
        Rect row = m_area.takeTop(height);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const Rect cell = row.takeLeft(i < columnWidths.size() ? columnWidths[i] : row.width);
            m_scene.outline(cell.inset(-0.25F), pencil, 0, 0.5F);
            m_scene.text(cell.inset(3, 0), cells[i], {8.5F, black, font});
        }
    }

    Canvas& m_canvas;
    Vec m_paper;
    Replay m_replay;
    const Recording& m_recording;
    std::string m_name;
    bool m_isKey;
    Scene m_scene;
    Rect m_area;
};

} // namespace

std::string renderWorksheets(std::span<const SharedRecording> exercises, std::string_view origin,
                             Vec paper, bool isKey, Progress& progress) {
    Canvas canvas(Canvas::Kind::Pdf, paper, 1);
    for (std::size_t sheet = 0; sheet < exercises.size(); ++sheet) {
        progress.report(static_cast<double>(sheet) / static_cast<double>(exercises.size()));
        SheetWriter(canvas, paper, exercises[sheet], fmt::format("Sheet {}, {}", sheet + 1, origin),
                    isKey)
            .write();
    }
    return canvas.finish();
}

} // namespace turtlemaze
