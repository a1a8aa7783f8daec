#include "app/view/popups/popups.hpp"
#include "app/view/widgets/dialog.hpp"

namespace turtlemaze {

void drawQuestion(Frame& frame, const Question& question) {
    Rect area = drawDialog(frame, {540, frame.isNarrow() ? 230.F : 180.F}, question.title);
    Rect row = area.takeBottom(34, 6);
    frame.scene.paragraph(area, question.text, {14, frame.palette.text});
    for (auto choice = question.choices.rbegin(); choice != question.choices.rend(); ++choice) {
        const bool isFirst = choice + 1 == question.choices.rend();
        takeButton(frame, row,
                   {.action = choice->answer,
                    .label = choice->label,
                    .tooltip = fmt::format(
                        "{} ({})", choice->label,
                        nameOf(KeyPress{isFirst ? char32_t{keys::Enter} : choice->key})),
                    .style = isFirst ? ButtonStyle::Filled : ButtonStyle::Outlined});
    }
}

} // namespace turtlemaze
