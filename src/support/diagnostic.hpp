#pragma once

#include "support/words.hpp"

#include <fmt/format.h>

#include <span>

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
    Diagnostic at(const std::string& place) const {
        Diagnostic placed = *this;
        placed.where = where.empty() ? place : place + ": " + where;
        return placed;
    }

    /// The same note, as something that the user should check.
    Diagnostic asWarning(bool isSo = true) const {
        Diagnostic warning = *this;
        warning.isWarning = isSo;
        return warning;
    }

    /// Where and what, followed by what `table` advises.
    std::string worded(std::span<const Advice> table = {}) const {
        std::string words = where.empty() ? what : where + ": " + what;
        for (const Advice& advice : table)
            if (advice.remedy == remedy)
                words += ' ' + fmt::format(fmt::runtime(advice.words), detail);
        return printable(words);
    }

    std::string what;
    std::string where;
    Remedy remedy;
    std::string detail;
    bool isWarning = false;
};

/// Each of `news` in words. Of several in a row with one remedy, only the last gives it.
inline std::vector<std::string> worded(std::span<const Diagnostic> news,
                                       std::span<const Advice> table) {
    std::vector<std::string> sentences;
    for (std::size_t i = 0; i < news.size(); ++i) {
        const bool isRepeated = i + 1 < news.size() && news[i + 1].remedy == news[i].remedy;
        sentences.push_back(isRepeated ? news[i].worded() : news[i].worded(table));
    }
    return sentences;
}

} // namespace turtlemaze
