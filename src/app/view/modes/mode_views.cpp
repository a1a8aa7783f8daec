#include "app/view/modes/mode_views.hpp"

#include "app/state/modes/asking.hpp"
#include "app/state/modes/class_review.hpp"
#include "app/state/modes/compare.hpp"
#include "app/state/modes/drive.hpp"
#include "app/state/modes/edit.hpp"
#include "app/state/modes/predict.hpp"
#include "app/state/modes/program_mode.hpp"
#include "app/state/modes/review.hpp"

namespace turtlemaze {

/// The view for the first of these kinds that the mode is.
template <typename Kind, typename... Others>
static std::unique_ptr<ModeView> viewAmong(const App& app) {
    if (const auto* mode = dynamic_cast<const Kind*>(&app.mode()))
        return viewOf(*mode, app);
    if constexpr (sizeof...(Others) > 0)
        return viewAmong<Others...>(app);
    else
        return std::make_unique<ModeView>(app);
}

std::unique_ptr<ModeView> viewOfMode(const App& app) {
    return viewAmong<AskingMode, CompareMode, DriveMode, EditMode, PredictMode, ClassMode,
                     ReviewMode, ProgramMode>(app);
}

} // namespace turtlemaze
