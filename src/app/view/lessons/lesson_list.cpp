#include "app/view/lessons/lesson_views.hpp"
#include "app/view/widgets/dialog.hpp"
#include "lessons/shelf.hpp"

namespace turtlemaze {

void drawLessonList(Frame& frame) {
    const Palette& palette = frame.palette;
    const std::span lessons = bundledLessons();
    const auto count = static_cast<float>(lessons.size());
    Rect area = drawDialog(frame, {660, 104 + count * (frame.isNarrow() ? 76.F : 62.F)}, "Lessons",
                           frame.isNarrow() ? "" : "Each takes about ten minutes.");
    frame.scene.text(area.takeBottom(24, 6), "A lesson of your own opens like a maze.",
                     {13, palette.muted});
    const float height = std::floor((area.height + 6) / count) - 6;
    for (std::size_t index = 0; index < lessons.size(); ++index) {
        const BundledLesson& lesson = lessons[index];
        const Lesson* begun = frame.app.course().lesson();
        Rect row = area.takeTop(height, 6);
        frame.scene.box(row, frame.isPointingAt(row) ? palette.accentWash : palette.row, 9);
        if (begun != nullptr && begun->source.bytes == lesson.source.bytes)
            frame.scene.outline(row, palette.accent, 9, 2);
        frame.onClick(row, action::OpenLesson{index}, lesson.title);
        const Vec centre = row.takeLeft(frame.isNarrow() ? 42 : 52).centre();
        frame.scene.disc(centre, 26, palette.accent);
        frame.scene.text(Rect::around(centre, 26, 26), std::to_string(index + 1),
                         {14, palette.onAccent, Font::Bold}, Align::Centre);
        row.takeRight(8);
        const TextStyle style{frame.isNarrow() ? 12.F : 13.F, palette.muted};
        row.takeTop(std::max(
            0.F, (row.height - 22 - paragraphHeight(lesson.summary, style, row.width)) / 2));
        const float size = std::min(15.F, sizeToFit(lesson.title, row.width, Font::Bold));
        frame.scene.text(row.takeTop(22), lesson.title, {size, palette.text, Font::Bold});
        frame.scene.paragraph(row, lesson.summary, style);
    }
}

} // namespace turtlemaze
