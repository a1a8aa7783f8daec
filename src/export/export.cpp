#include "export/export.hpp"

#include "export/canvas.hpp"
#include "pages/pages.hpp"
#include "pages/tables.hpp"

namespace turtlemaze {

static std::string renderPicture(const ExportRequest& request, std::size_t step,
                                 Progress& progress) {
    // A document has 96 units to an inch.
    const bool isPng = request.kind == ExportKind::Png;
    const Poster poster = posterOf(request, step, progress);
    Canvas canvas(isPng                             ? Canvas::Kind::Pixels
                  : request.kind == ExportKind::Svg ? Canvas::Kind::Svg
                                                    : Canvas::Kind::Pdf,
                  poster.size, isPng ? Poster::pixelsToAUnit : 0.75F);
    canvas.drawPage(poster.scene, request.palette->background);
    return canvas.finish();
}

static std::string renderSlides(const ExportRequest& request, StepRange range, Progress& progress) {
    // A page of a large maze has a shape for each mark, so fewer of those make a reasonable file.
    const std::size_t mostPages =
        std::clamp<std::size_t>(2'000'000 / request.recording->maze().terrain().area(), 50, 1000);
    const std::size_t pages = range.last - range.first + 1;
    if (pages > mostPages)
        throw Error(
            Diagnostic(fmt::format("That would be {} pages, and the limit for this maze is {}.",
                                   grouped(pages), grouped(mostPages)),
                       Remedy::ExportFewerSteps,
                       fmt::format("{}-{}", range.first, range.first + mostPages - 1)));
    PageMaker maker(request, 1, progress);
    Canvas canvas(Canvas::Kind::Pdf, PageMaker::slideSize, 0.75F);
    for (std::size_t page = 0; page < pages; ++page) {
        progress.report(static_cast<double>(page) / static_cast<double>(pages));
        maker.seek(range.first + page);
        canvas.drawPage(maker.slide(), request.palette->background);
    }
    return canvas.finish();
}

ExportKind exportKindOf(const std::filesystem::path& path) {
    const auto* found = std::find(exportExtensions.begin(), exportExtensions.end(),
                                  lowercase(path.extension().string()));
    if (found == exportExtensions.end())
        throw Error("{}: The name must say what to export. End it in {}.", path.string(),
                    listed({exportExtensions.begin(), exportExtensions.end()}, "or"));
    return static_cast<ExportKind>(found - exportExtensions.begin());
}

std::string renderExport(const ExportRequest& request, Progress& progress) {
    if ((request.value || request.showsTree || request.isBare) && isText(request.kind))
        throw Error("Numbers, the tree and the bare maze are for pictures, and a {} file is none. "
                    "Export .png, .svg, .pdf or .gif.",
                    extensionOf(request.kind));
    if (request.kind == ExportKind::Trace && (request.step || request.range))
        throw Error("A .trace file holds the whole search, so no step can be chosen for it.");
    if (isText(request.kind))
        return renderText(request, progress);

    const StepRange steps = request.steps();
    if (request.kind == ExportKind::Gif)
        return renderGif(request, steps, progress);
    if (request.range && request.kind != ExportKind::Pdf)
        throw Error(
            "A {} file shows one step. Give --step N, or export the range as .pdf, .gif or .csv.",
            extensionOf(request.kind));
    return request.range ? renderSlides(request, steps, progress)
                         : renderPicture(request, steps.last, progress);
}

} // namespace turtlemaze
