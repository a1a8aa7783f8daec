#pragma once

#include "app/panels/panels.hpp"
#include "app/widgets/form.hpp"
#include "draw/panels/card.hpp"

namespace turtlemaze {

/// Painting on the maze, with the search's result shown live. The editor outlasts the mode, so that
/// undo works afterwards too.
class EditMode : public Mode {
public:
    explicit EditMode(const ModeContext& context)
        : Mode(context), m_editor(context.openMaze.editor()) {
        panes().restart();
    }

    bool allows(Command command) const override {
        return !movesPlayHead(command) && command != Command::Restart &&
               command != Command::MoveStart && command != Command::MoveGoal;
    }

    std::string titleState() const override { return "editing"; }

    bool take(const Action& action) override {
        using namespace action;
        return handle(
                   action, [&](Brush brush) { m_editor.setBrush(brush); },
                   [&](BeginStroke stroke) { m_editor.beginStroke(stroke.square, stroke.erases); },
                   [&](ContinueStroke stroke) { m_editor.continueStroke(stroke.square); },
                   [&](EndStroke) { m_editor.endStroke(); },
                   [&](ResizeMaze by) { m_editor.grow(by.rows, by.cols); }) ||
               Mode::take(action);
    }

    bool takeKey(KeyPress press) override {
        if (const std::optional<int> cost = digitOf(press))
            m_editor.setBrush({Brush::Kind::Cost, *cost});
        else if (press.key == 'w')
            m_editor.setBrush({Brush::Kind::Wall});
        else if (press.key == 'a')
            m_editor.setBrush({Brush::Kind::Goal});
        else if (press.key == keys::PageUp ||
                 press.key == keys::PageDown) // a clicker goes through the edits
            press.key == keys::PageUp ? m_editor.undo() : m_editor.redo();
        else
            return false;
        return true;
    }

    bool collect(std::chrono::milliseconds /*patience*/) override {
        panes().playback().seek(Playback::theEnd);
        return false;
    }

    void leave() override { m_editor.endStroke(); }

    bool describesSquares() const override { return false; }
    bool needsSidePanel() const override { return true; }

    Caption caption(const Palette& palette) const override {
        Caption caption = Mode::caption(palette);
        if (panes().isAtEnd() && panes().selected().replay->recording().trace().solved())
            caption.sentence = "Drag on the maze to change it. The middle button pans.";
        return caption;
    }

    std::optional<Point> drawSidePanel(Frame& frame, SideRoom room) const override {
        const Rect rect = room.area;
        drawCard(frame.scene, rect, frame.palette);
        Form form(frame, rect.inset(14, 8), rect.height < 400);
        const auto brushButton = [&](Brush brush, std::string label, std::string tooltip) {
            return Button{.action = brush,
                          .label = std::move(label),
                          .tooltip = std::move(tooltip),
                          .isOn = m_editor.brush() == brush};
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
        const int cost = m_editor.brush().kind == Brush::Kind::Cost ? m_editor.brush().cost : 1;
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
                         std::to_string(isRows ? m_editor.maze()->rows() : m_editor.maze()->cols()),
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
        form.note("The right button erases. A digit chooses a cost, Tab any other, W the wall "
                  "brush and A the goal brush. Ctrl+Z undoes a stroke.");
        return std::nullopt;
    }

    void extendMazeHotspot(Hotspot& hotspot, const Viewport& viewport) const override {
        hotspot.paints = [=](Vec at, bool begins, bool erases) {
            // Beyond the maze a stroke goes on, on the rim, so that it comes back in where it
            // points.
            const Vec squares = viewport.toSquares(at);
            const auto onRim = [](float index, int count) {
                return static_cast<int>(
                    std::clamp(std::floor(index), -1.F, static_cast<float>(count)));
            };
            const Point square = viewport.squareAt(at).value_or(Point(
                onRim(squares.x, viewport.shape().cols), onRim(squares.y, viewport.shape().rows)));
            return begins ? Action(action::BeginStroke{square, erases})
                          : action::ContinueStroke{square};
        };
    }

private:
    Editor& m_editor;
};

} // namespace turtlemaze
