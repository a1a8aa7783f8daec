#include "pages/tables.hpp"

#include "draw/panels/comparison.hpp"
#include "formats/writers.hpp"
#include "replay/replay.hpp"
#include "replay/sentence.hpp"
#include "replay/step_row.hpp"
#include "support/csv.hpp"
#include "support/error.hpp"
#include "support/limits.hpp"
#include "trace/text_form.hpp"

namespace turtlemaze {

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

bool isText(ExportKind kind) {
    return kind == ExportKind::Csv || kind == ExportKind::Trace;
}

std::string renderText(const ExportRequest& request, Progress& progress) {
    const Recording& recording = *request.recording;
    if (request.kind == ExportKind::Trace)
        return writeTrace(recording.trace(), recording.maze(), writeTurtle(recording.maze()),
                          limits().fileBytes, progress);
    const StepRange steps = request.steps();
    return request.compared.empty() ? renderTable(request, steps, progress)
                                    : renderResults(request);
}

} // namespace turtlemaze
