#pragma once

#include "grading/marking/ledger.hpp"
#include "grading/tables/class_row.hpp"

#include <map>

namespace turtlemaze {

/// The text of marks.csv.
std::string marksTable(const std::vector<ClassRow>& rows, double points);

/// Writes `table` as marks.csv, or if a person has changed that, as marks-2.csv or the like.
/// Returns the name. Throws Error.
std::string writeMarksTable(const std::string& table, const std::filesystem::path& folder,
                            const Ledger& ledger);

/// The scores that a person has typed into marks.csv, by the index in `rows`.
std::map<std::size_t, double> scoresTypedIn(const std::filesystem::path& folder,
                                            const Ledger& ledger,
                                            const std::vector<ClassRow>& rows);

} // namespace turtlemaze
