#include "app/state/modes/class_review.hpp"
#include "app/view/modes/mode_views.hpp"
#include "app/view/widgets/dialog.hpp"
#include "loading/file_names.hpp"

#include <algorithm>
#include <cmath>

namespace turtlemaze {

namespace {

class ClassView : public ModeView {
public:
    ClassView(const ClassMode& mode, const App& app)
        : ModeView(app, {.exportSubject = "the reference"}), m_mode(mode) {}

    void draw(Frame& frame, Rect area) const override;

private:
    void drawRow(Frame& frame, Rect rect, std::size_t row) const;

    const ClassMode& m_mode;
};

} // namespace

std::unique_ptr<ModeView> viewOf(const ClassMode& mode, const App& app) {
    return std::make_unique<ClassView>(mode, app);
}

/// Each verdict has a shape of its own, so that none needs its colour.
static void drawBadge(Scene& scene, Vec centre, Verdict verdict, const Palette& palette) {
    constexpr float size = 18;
    const Rect rect = Rect::around(centre, size, size);
    const auto at = [&](float x, float y) { return centre + Vec{x, y} * size; };
    switch (verdict) {
    case Verdict::Match:
        scene.disc(centre, size, palette.accent);
        return drawIcon(scene, Icon::Tick, centre, 12, palette.onAccent);
    case Verdict::Variant:
        scene.outline(rect, palette.accent, size / 2, 1.6F);
        return drawIcon(scene, Icon::Tick, centre, 11, palette.accent);
    case Verdict::Path:
        scene.polygon({at(-0.56F, 0), at(0, -0.56F), at(0.56F, 0), at(0, 0.56F)}, palette.frontier);
        return drawIcon(scene, Icon::Tick, centre, 10, palette.onFrontier);
    case Verdict::Wrong:
        scene.box(rect.inset(1), palette.error, 3);
        return drawIcon(scene, Icon::Close, centre, 12, palette.card);
    case Verdict::Unreadable:
        scene.polygon({at(0, -0.56F), at(0.58F, 0.48F), at(-0.58F, 0.48F)}, palette.muted);
        scene.text({rect.x, rect.y + 2.5F, size, size}, "?", {11, palette.card, Font::Bold},
                   Align::Centre);
    }
}

void ClassView::drawRow(Frame& frame, Rect rect, std::size_t row) const {
    const Palette& palette = frame.palette;
    const auto& shown = m_mode.rows()[row];
    if (!shown.student) {
        rect = Rect{rect.x, rect.y + 3, rect.width, rect.height}.inset(6, 0);
        const TextStyle style{12, shown.verdict == Verdict::Wrong ? palette.error : palette.muted,
                              Font::Bold};
        rect.takeRight(frame.scene.text(rect, grouped(shown.members), style, Align::Right), 6);
        frame.scene.text(rect, capitalised(shown.label), style);
        return;
    }
    if (row == m_mode.chosenRow() || frame.isPointingAt(rect))
        frame.scene.box(rect, row == m_mode.chosenRow() ? palette.litLine : palette.row, 6);
    rect.takeLeft(6);
    drawBadge(frame.scene, rect.takeLeft(20, 8).centre(), shown.verdict, palette);
    frame.scene.text(rect, shown.label,
                     {14, palette.text, row == m_mode.chosenRow() ? Font::Bold : Font::Text});
}

void ClassView::draw(Frame& frame, Rect area) const {
    constexpr float rowHeight = 27;
    area = area.inset(16, 12);
    Rect card = frame.isNarrow()
                    ? area.takeTop(std::round(area.height * 0.3F), 12)
                    : area.takeLeft(std::round(std::clamp(area.width * 0.21F, 204.F, 300.F)), 12);
    drawReview(frame, area, m_mode.review());
    drawCard(frame.scene, card, frame.palette);
    const Rect whole = card;
    card = card.inset(8, 10);

    const ClassResults& results = *m_mode.review().results;
    const auto passing = std::ranges::count_if(
        results.students, [](const Marked& one) { return one.report.passes(); });
    frame.scene.text(card.takeTop(24).inset(6, 0), printable(fileNameOf(results.folder)),
                     {16, frame.palette.text, Font::Bold});
    frame.scene.text(
        card.takeTop(20, 2).inset(6, 0),
        fmt::format("{} of {} pass", grouped(passing), grouped(results.students.size())),
        {13, frame.palette.muted});
    drawButton(frame, card.takeBottom(30, 6).inset(4, 0),
               {.action = KeyPress{'n'},
                .label = "Next wrong (N)",
                .tooltip = "The next wrong output. Up and Down go through them all.",
                .isEnabled = m_mode.rows().front().verdict == Verdict::Wrong});

    const auto fit = static_cast<std::size_t>(card.height / rowHeight);
    const std::size_t last = m_mode.rows().size() - std::min(m_mode.rows().size(), fit);
    const std::size_t first = std::min(
        last, m_mode.scroll().value_or(m_mode.chosenRow() - std::min(m_mode.chosenRow(), fit / 2)));
    frame.hotspots.push_back({.rect = card, .wheel = [=](Vec, float notches) {
                                  return action::ScrollClass{scrolled(first, notches, last)};
                              }});
    const Rect track{whole.right() - 11, card.y, 10, card.height};
    card.takeRight(last > 0 ? 4 : 0);
    for (std::size_t row = first; row < std::min(m_mode.rows().size(), first + fit); ++row) {
        const Rect rect = card.takeTop(rowHeight);
        drawRow(frame, rect, row);
        if (m_mode.rows()[row].student)
            frame.onClick(rect, action::ChooseStudent{row, first}, m_mode.rows()[row].label,
                          fmt::format("{}: {}", m_mode.rows()[row].label,
                                      nameOf(m_mode.rows()[row].verdict)));
    }
    drawScrollbar(frame, track, first, fit, m_mode.rows().size(),
                  [](std::size_t row) { return action::ScrollClass{row}; });
}

} // namespace turtlemaze
