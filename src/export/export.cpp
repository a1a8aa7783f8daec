#include "export/export.hpp"

#include "draw/panels/comparison.hpp"
#include "export/canvas.hpp"
#include "export/pages.hpp"
#include "formats/writers.hpp"
#include "loading/input_guard.hpp"
#include "replay/sentence.hpp"
#include "replay/step_row.hpp"
#include "support/csv.hpp"

namespace turtlemaze {

/// The steps that the request covers.
static StepRange stepsOf(const ExportRequest& request) {
    const std::size_t last = request.lastStep();
    if (request.step > last)
        throw Error("There is no step {0}: this search has steps 0 to {1}. Give a step up to {1}.",
                    *request.step, last);
    if (!request.range)
        return {0, request.step.value_or(last)};
    if (request.range->first > last)
        throw Error("There is no step {0}: this search has steps 0 to {1}. Give a range such as "
                    "--steps 0-{1}.",
                    request.range->first, last);
    return {request.range->first, std::min(request.range->last, last)};
}

static std::string renderPicture(const ExportRequest& request, std::size_t step,
                                 Progress& progress) {
    // A PNG has two pixels to a unit, to stay sharp on a slide. A document has 96 units to an inch.
    const bool isPng = request.kind == ExportKind::Png;
    PageMaker maker(request, 0.5F, progress);
    maker.seek(step);
    const Vec size = maker.posterSize({1300, 1100});
    Canvas canvas(isPng                             ? Canvas::Kind::Pixels
                  : request.kind == ExportKind::Svg ? Canvas::Kind::Svg
                                                    : Canvas::Kind::Pdf,
                  size, isPng ? 2 : 0.75F);
    canvas.drawPage(maker.poster(size), request.palette->background);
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

static std::string renderTable(const ExportRequest& request, StepRange range, Progress& progress) {
    constexpr std::size_t mostBytes = 100'000'000;
    const Recording& recording = *request.recording;
    std::size_t estimate = 0;
    for (std::size_t step = range.first; step <= range.last; ++step) {
        estimate += 130 + 10 * recording.loadNear(step);
        if (estimate > mostBytes && step > range.first)
            throw Error(
                Diagnostic(fmt::format("That table would be over {} MB.", mostBytes / 1'000'000),
                           Remedy::ExportFewerSteps, fmt::format("{}-{}", range.first, step - 1)));
    }
    std::string table = csvRow({"step", "row", "col", "action", "explored", "size",
                                std::string(recording.narration().shape.name), "explanation"});
    Replay replay(request.recording);
    for (std::size_t step = range.first; step <= range.last; ++step) {
        progress.report(static_cast<double>(step - range.first) /
                        static_cast<double>(range.last - range.first + 1));
        replay.seek(step);
        const StepRow row = rowFor(replay);
        table += csvRow({std::to_string(step), std::to_string(row.square.row()),
                         std::to_string(row.square.col()), std::string(row.action),
                         std::to_string(replay.board().explored),
                         std::to_string(replay.board().load()), row.contents, sentenceFor(replay)});
    }
    return table;
}

static std::string renderResults(const ExportRequest& request) {
    std::vector<std::string> cells = {"search", "rules", "ending"};
    cells.insert(cells.end(), resultNames.begin(), resultNames.end());
    std::string table = csvRow(cells);
    for (const SharedRecording& recording : request.compared) {
        Replay replay(recording);
        replay.seek(recording->lastStep());
        cells = {replay.narration().label, replay.narration().rulesSummary,
                 std::string(recording->trace().ending())};
        for (const std::optional<double> figure : resultsOf(replay))
            cells.push_back(figure ? fmt::format("{:.12g}", *figure) : "");
        table += csvRow(cells);
    }
    return table;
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
    if ((request.value || request.showsTree || request.isBare) &&
        (request.kind == ExportKind::Csv || request.kind == ExportKind::Trace))
        throw Error("Numbers, the tree and the bare maze are for pictures, and a {} file is none. "
                    "Export .png, .svg, .pdf or .gif.",
                    extensionOf(request.kind));
    if (request.kind == ExportKind::Trace && (request.step || request.range))
        throw Error("A .trace file holds the whole search, so no step can be chosen for it.");
    if (request.kind == ExportKind::Trace)
        return writeTrace(request.recording->trace(), request.recording->maze(),
                          writeTurtle(request.recording->maze()), InputGuard::mostBytes, progress);
    const StepRange steps = stepsOf(request);
    if (request.kind == ExportKind::Gif)
        return renderGif(request, steps, progress);
    if (request.kind == ExportKind::Csv)
        return request.compared.empty() ? renderTable(request, steps, progress)
                                        : renderResults(request);
    if (request.range && request.kind != ExportKind::Pdf)
        throw Error(
            "A {} file shows one step. Give --step N, or export the range as .pdf, .gif or .csv.",
            extensionOf(request.kind));
    return request.range ? renderSlides(request, steps, progress)
                         : renderPicture(request, steps.last, progress);
}

} // namespace turtlemaze
