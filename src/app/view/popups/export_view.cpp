#include "app/view/popups/popups.hpp"
#include "app/view/widgets/dialog.hpp"
#include "app/view/widgets/form.hpp"

namespace turtlemaze {

void drawExport(Frame& frame) {
    const bool hasDocuments = !frame.app.abilities().isWebPage;
    const Rect rect{frame.window.right() - 352, toolbarHeight + 6, 340,
                    hasDocuments ? 226.F : 214.F};
    drawPopUp(frame, rect);
    const std::optional<Replay>& replay = frame.app.panes().selected().replay;
    if (!replay)
        return;
    Form form(frame, rect.inset(14, 8));
    const auto button = [](std::string label, ExportKind kind,
                           std::optional<StepRange> range = {}) {
        return Button{.action = action::Export{kind, range}, .label = std::move(label)};
    };

    const bool isComparing = frame.app.panes().isComparing();
    const Playback& playback = frame.app.panes().playback();
    form.title(fmt::format("Export {}", isComparing ? "the comparison" : replay->narration().label),
               frame.mode.look().exportSubject);
    form.heading("This step", fmt::format("a picture of step {}", grouped(playback.position())));
    Button trace = button("Trace", ExportKind::Trace);
    trace.tooltip = "Every event of the search, in a file that opens here again";
    trace.isEnabled = !isComparing;
    if (!hasDocuments) {
        form.buttons({button("PNG", ExportKind::Png)});
        form.heading("The whole run");
        form.buttons({button("CSV table", ExportKind::Csv), trace});
        return form.note("The desktop program also makes SVG, PDF slides, GIFs and worksheets.");
    }
    form.buttons({button("PNG", ExportKind::Png), button("SVG", ExportKind::Svg),
                  button("PDF", ExportKind::Pdf)});

    const std::size_t first = playback.isAtEnd() ? 0 : playback.position();
    form.heading("Slides", fmt::format("a PDF page a step, from step {}", grouped(first)));
    form.buttons({button("20 steps", ExportKind::Pdf, StepRange{first, first + 19}),
                  button("50 steps", ExportKind::Pdf, StepRange{first, first + 49}),
                  button("To the end", ExportKind::Pdf, StepRange{first, SIZE_MAX})});

    const std::optional<std::string>& whyNoGif = frame.app.abilities().whyNoGif;
    form.heading("The whole run", whyNoGif ? "no GIF: built without cgif" : "");
    Button gif = button("Looping GIF", ExportKind::Gif);
    gif.isEnabled = !whyNoGif;
    gif.tooltip = whyNoGif.value_or("");
    form.buttons({gif, button("CSV table", ExportKind::Csv), trace});
}

} // namespace turtlemaze
