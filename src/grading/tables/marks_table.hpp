#pragma once

#include "grading/marking/ledger.hpp"
#include "grading/tables/class_row.hpp"

#include <map>

namespace turtlemaze {

/// The text of marks.csv.
std::string marksTable(const std::vector<ClassRow>& rows, double points);

/// Writes `table` as STEM.csv, or if a person has changed that, as STEM-2.csv or the like. Its
/// scores are out of `points`. Returns the name. Throws Error.
std::string writeUnlessEdited(std::string_view stem, const std::string& table, double points,
                              const std::filesystem::path& folder, const Ledger& ledger);

struct TypedScores {
    std::map<std::size_t, double> shares; ///< by the index of the row
    std::vector<std::string> unplaced;    ///< names that are not clearly one row's
};

/// What a person has typed into marks.csv and its successors. Throws Error.
TypedScores scoresTypedIn(const std::filesystem::path& folder, const Ledger& ledger,
                          const std::vector<ClassRow>& rows);

} // namespace turtlemaze
