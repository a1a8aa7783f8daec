#include "cli/files.hpp"
#include "cli/json.hpp"
#include "cli/marked_text.hpp"
#include "search/running.hpp"

namespace turtlemaze {

static void printSquare(std::ostream& out, Point square) {
    out << std::to_string(square.row()) + ' ' + std::to_string(square.col()) + '\n';
}

static void printResultAsJson(std::ostream& out, const MazeFile& file, const Trace& trace) {
    Json result = describeAsJson(file);
    result["algorithm"] = trace.narration.name;
    result["solved"] = trace.solved();
    result["ending"] = trace.ending();
    result["moves"] = trace.solved() ? Json(trace.moves()) : Json();
    const auto asCost = [&](double cost) {
        return trace.narration.rules.diagonals ? Json(cost) : Json(std::llround(cost));
    };
    result["cost"] = trace.solved() ? asCost(trace.cost) : Json();
    if (trace.cheapestCost)
        result["cheapest_cost"] = asCost(*trace.cheapestCost);
    if (trace.nearestMiss)
        result["nearest"] = {trace.nearestMiss->row(), trace.nearestMiss->col()};
    if (file.maze->style().thinWalls)
        result["cell_moves"] = trace.solved() ? Json(trace.movesInCells()) : Json();
    result["expanded"] = trace.expanded;
    if (trace.narration.shape.holdsCalls()) {
        result["calls"] = trace.calls;
        result["depth"] = trace.depth;
    }
    result["notes"] = withFlags(file.notes);
    if (!trace.narration.caution.empty())
        result["notes"].push_back(trace.narration.caution);
    printJson(out, result);
}

ExitStatus solveCommand(const Arguments& arguments, Console& console) {
    const MazeFile file =
        loadAndReport(sourceFromArgument(arguments.maze), arguments.reading, console);
    const EventKinds wanted = arguments.show == "visits" ? EventKinds{Event::Mark} : EventKinds();
    const SearchResult result = withProgress(console, "Searching", [&](Progress& progress) {
        SearchResult found = runSearch(*file.maze, arguments.method, wanted, progress);
        addHindsight(found, *file.maze, progress);
        return found;
    });
    const Trace& trace = result.trace;
    if (!trace.narration.caution.empty())
        console.err << "note: " << trace.narration.caution << '\n';

    if (arguments.json) {
        printResultAsJson(console.out, file, trace);
    } else if (arguments.show == "marks") {
        printMarks(console.out, file, result);
    } else if (arguments.show == "visits") {
        for (std::size_t i = 0; i < trace.events.size(); ++i)
            printSquare(console.out, trace.events[i].square());
        if (trace.solved())
            printSquare(console.out, trace.path.back());
    } else if (arguments.show == "path") {
        for (const Point square : trace.path)
            printSquare(console.out, square);
    }
    console.out.flush();
    console.err << summaryOf(*file.maze, trace) << '\n';
    return trace.solved() ? Done : NoPath;
}

} // namespace turtlemaze
