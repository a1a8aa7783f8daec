#include "cli/wording.hpp"

namespace turtlemaze {

constexpr Advice flagAdvice[] = {
    {Remedy::CorrectWall, "If that is wrong, choose with --wall."},
    {Remedy::CorrectRole, "If that is wrong, choose with --role."},
    {Remedy::CorrectStart, "If that is wrong, choose with --start."},
    {Remedy::CorrectGoal, "If that is wrong, choose with --goal."},
    {Remedy::ChooseOtherStart, "Choose another with --start."},
    {Remedy::ChooseOtherGoal, "Choose another with --goal."},
    {Remedy::ChooseOtherEnds, "Choose others with --start and --goal."},
    {Remedy::MarkStart, "Mark one square with '{}', or give --start ROW,COL."},
    {Remedy::MarkGoal, "Mark one with '{}', or give --goal ROW,COL."},
    {Remedy::KeepOneStart, "Remove one, or choose with --start ROW,COL."},
    {Remedy::CorrectGivenEnds, "Correct it, or give --start and --goal."},
    {Remedy::NameTheWall, "If walls and floor are the other way round, give --wall CHAR."},
    {Remedy::NameAUsedWall, "Give --wall a character that the grid uses."},
    {Remedy::NameBlackOrWhite, "For a picture, --wall takes black or white."},
    {Remedy::LeaveOutWall, "So --wall was ignored."},
    {Remedy::LeaveOutFormat, "Leave out --format to have the format worked out."},
    {Remedy::ReadAsCosts, "If it is a table of costs, give --format costs."},
    {Remedy::PickAnother, "--pick takes a number from 1 to {}."},
    {Remedy::CheckAsOutput, "To check it, name its maze first: turtlemaze check MAZE OUTPUT."},
    {Remedy::UseStackSearch, "Use the stack search (-a dfs) on this maze."},
    {Remedy::LeaveSandbox,
     "Or add --no-sandbox, to run a program that you trust with your own rights."},
    {Remedy::ExportFewerSteps, "Ask for fewer steps, as in --steps {}."},
};
static_assert(coversEveryRemedy(flagAdvice));

std::string withFlags(const Diagnostic& diagnostic) {
    return diagnostic.worded(flagAdvice);
}

std::vector<std::string> withFlags(const std::vector<Diagnostic>& diagnostics) {
    return worded(diagnostics, flagAdvice);
}

std::string withFlags(const DoubtfulFile& failure) {
    constexpr std::size_t mostListed = 12;
    const std::vector<Candidate>& all = failure.doubt().candidates;
    const std::span listed(all.data(), std::min(all.size(), mostListed));
    std::size_t width = 0;
    for (const Candidate& candidate : listed)
        width = std::max(width, decodeUtf8(flagsLine(candidate.options)).size());
    std::string words =
        failure.diagnostic().worded() +
        (all.size() > 1 ? " Say which is meant, with one of these:" : " If that is meant, add:");
    // A remark after the flags does no harm if it is pasted with them.
    for (const Candidate& candidate : listed)
        words += fmt::format("\n    {:{}}   # {}", flagsLine(candidate.options), width,
                             printable(candidate.meaning));
    if (all.size() > listed.size())
        words += fmt::format("\n    and so on, up to {}", flagsLine(all.back().options));
    return words;
}

} // namespace turtlemaze
