#include "app/state/modes/edit.hpp"
#include "app/view/modes/mode_views.hpp"
#include "app/view/widgets/form.hpp"
#include "draw/panels/card.hpp"

#include <algorithm>
#include <cmath>

namespace turtlemaze {

namespace {

class EditView : public ModeView {
public:
    explicit EditView(const App& app)
        : ModeView(app,
                   {.describesSquares = false, .needsSidePanel = true, .leastSideHeight = 320}) {}

    Caption caption(const Palette& palette) const override;
    std::optional<Point> drawSidePanel(Frame& frame, SideRoom room) const override;
    void extendMazeHotspot(Hotspot& hotspot, const Viewport& viewport) const override;
};

} // namespace

std::unique_ptr<ModeView> viewOf(const EditMode& /*mode*/, const App& app) {
    return std::make_unique<EditView>(app);
}

Caption EditView::caption(const Palette& palette) const {
    Caption caption = ModeView::caption(palette);
    if (panes().isAtEnd() && panes().selected().replay->recording().trace().solved())
        caption.sentence = "Drag on the maze to change it. The middle button pans.";
    return caption;
}

std::optional<Point> EditView::drawSidePanel(Frame& frame, SideRoom room) const {
    const Editor& editor = frame.app.openMaze().editor();
    const Rect rect = room.area;
    drawCard(frame.scene, rect, frame.palette);
    Form form(frame, rect.inset(14, 8), rect.height < 400);
    const auto brushButton = [&](Brush brush, std::string label, std::string tooltip) {
        return Button{.action = brush,
                      .label = std::move(label),
                      .tooltip = std::move(tooltip),
                      .isOn = editor.brush() == brush,
                      .name = brush.cost > 1 ? fmt::format("Cost {}", brush.cost) : ""};
    };

    form.heading("Brush", "drag the start or a goal to move it");
    form.buttons(
        {brushButton({Brush::Kind::Wall}, "Wall", "Paint walls; begin on one to erase (W)"),
         brushButton({Brush::Kind::Cost, 1}, "Floor", "Erase walls and costs (1)"),
         brushButton({Brush::Kind::Goal}, "Goal", "Click to add or remove a goal (A)")});
    form.heading("Cost");
    std::vector<Button> costs;
    for (int digit = 2; digit <= maxDigitCost; ++digit)
        costs.push_back(brushButton({Brush::Kind::Cost, digit}, std::to_string(digit),
                                    fmt::format("Paint floor that costs {0} ({0})", digit)));
    form.buttons(costs);
    const int cost = editor.brush().kind == Brush::Kind::Cost ? editor.brush().cost : 1;
    const auto costing = [](int other) {
        return Brush{Brush::Kind::Cost, std::clamp(other, 1, maxCost)};
    };
    const action::TypeInto field{action::TypeInto::BrushCost};
    form.stepper("Any", std::to_string(cost),
                 {costing(cost - 10), costing(cost - 1), costing(cost + 1), costing(cost + 10)},
                 Form::Field{field, frame.app.overlays().typing().textIn(field)});

    form.heading("Size");
    for (const bool isRows : {true, false}) {
        const auto by = [&](int amount) {
            return action::ResizeMaze{isRows ? amount : 0, isRows ? 0 : amount};
        };
        form.stepper(isRows ? "Rows" : "Columns",
                     std::to_string(isRows ? editor.maze()->rows() : editor.maze()->cols()),
                     {by(-10), by(-1), by(1), by(10)});
    }
    form.buttons({buttonFor(frame, Command::Undo), buttonFor(frame, Command::Redo),
                  buttonFor(frame, Command::Blank)});
    form.buttons({buttonFor(frame, Command::Save),
                  buttonFor(frame, Command::SaveAs),
                  {.action = Command::Edit,
                   .label = "Done",
                   .tooltip = "Stop editing (Esc)",
                   .style = ButtonStyle::Filled}});
    form.note("The right button erases. A digit chooses a cost, W the wall "
              "brush and A the goal brush. Ctrl+Z undoes a stroke.");
    return std::nullopt;
}

void EditView::extendMazeHotspot(Hotspot& hotspot, const Viewport& viewport) const {
    hotspot.paints = [=](Vec at, bool begins, bool erases) {
        // Beyond the maze a stroke goes on, on the rim, so that it comes back in where it
        // points.
        const Vec squares = viewport.toSquares(at);
        const auto onRim = [](float index, int count) {
            return static_cast<int>(std::clamp(std::floor(index), -1.F, static_cast<float>(count)));
        };
        const Point square = viewport.squareAt(at).value_or(Point(
            onRim(squares.x, viewport.shape().cols), onRim(squares.y, viewport.shape().rows)));
        return begins ? Action(action::BeginStroke{square, erases})
                      : action::ContinueStroke{square};
    };
}

} // namespace turtlemaze
