#include "app/state/modes/asking.hpp"
#include "app/view/modes/mode_views.hpp"

namespace turtlemaze {

namespace {

class AskingView : public ModeView {
public:
    explicit AskingView(const App& app) : ModeView(app, {.describesSquares = false}) {}

    Caption caption(const Palette& palette) const override;
};

} // namespace

std::unique_ptr<ModeView> viewOf(const AskingMode& /*mode*/, const App& app) {
    return std::make_unique<AskingView>(app);
}

Caption AskingView::caption(const Palette& palette) const {
    return {"Is this the maze that you mean?", palette.text,
            "It is only the likeliest reading. The search begins once you have chosen."};
}

} // namespace turtlemaze
