#pragma once

#include "support/words.hpp"

#include <fmt/format.h>

#include <span>
#include <string>
#include <vector>

namespace turtlemaze {

/// A way out that the command line and the window offer differently: one by a flag, the other by a
/// button. Each has a table of its words for these.
enum class Remedy {
    CorrectWall, ///< these four follow a guess at a symbol's role
    CorrectRole,
    CorrectStart,
    CorrectGoal,
    ChooseOtherStart, ///< these three follow a choice made for lack of a mark
    ChooseOtherGoal,
    ChooseOtherEnds,
    MarkStart, ///< the detail of these two is the format's symbol
    MarkGoal,
    KeepOneStart,
    CorrectGivenEnds,
    NameTheWall,
    NameAUsedWall,
    NameBlackOrWhite,
    LeaveOutWall,
    LeaveOutFormat,
    ReadAsCosts,
    PickAnother, ///< the detail is how many mazes the file holds
    CheckAsOutput,
    UseStackSearch,
    LeaveSandbox,
    ExportFewerSteps, ///< the detail is a range that would do, such as "0-49"
    None,
};

/// The words for a remedy, in which {} stands for the detail.
struct Advice {
    Remedy remedy;
    std::string_view words;
};

constexpr bool coversEveryRemedy(std::span<const Advice> table) {
    return table.size() == static_cast<std::size_t>(Remedy::None);
}

/// Something to tell the user: a failure, or a note on a guess.
struct Diagnostic {
    Diagnostic(std::string cause, Remedy wayOut = Remedy::None, std::string wayOutDetail = {})
        : what(std::move(cause)), remedy(wayOut), detail(std::move(wayOutDetail)) {}

    /// The same, found within `place`: a line, or the file around that line.
    Diagnostic at(const std::string& place) const;

    /// The same note, as something that the user should check.
    Diagnostic asWarning(bool isSo = true) const;

    /// Where and what, followed by what `table` advises.
    std::string worded(std::span<const Advice> table = {}) const;

    std::string what;
    std::string where;
    Remedy remedy;
    std::string detail;
    bool isWarning = false;
};

/// Each of `news` in words. Of several in a row with one remedy, only the last gives it.
std::vector<std::string> worded(std::span<const Diagnostic> news, std::span<const Advice> table);

} // namespace turtlemaze
