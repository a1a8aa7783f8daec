#pragma once

#include "helpers/helpers.hpp"

#include <map>

namespace turtlemaze {

struct ZipEntry {
    std::string name; ///< ending in / for a folder
    std::string bytes;
    int day = 1; ///< of January 2026
    bool isFlaggedUtf8 = true;
    bool isLink = false;
};

/// An uncompressed zip file, written by the format's specification and so without libarchive.
std::string zipOf(const std::vector<ZipEntry>& entries);

/// A right answer to the turtle assignment, with `from` changed into `to`.
std::string turtleProgram(const std::string& from = "", const std::string& to = "");
/// One that never looks east.
std::string eastlessProgram();

using MarksRow = std::map<std::string, std::string>;

/// A class in a scratch folder, and the command that marks it.
class GradedClass : public testing::Test {
protected:
    /// The command line for `submissions`, on few mazes.
    Rows gradeWords(const std::string& submissions, const Rows& flags) const;
    /// Expects it to succeed.
    Outcome grade(const std::string& submissions, const Rows& flags = {}) const;
    /// Expects exit status 2, and returns the message.
    std::string refusalOf(const std::string& submissions, const Rows& flags = {}) const;

    /// As Python's csv module reads the table.
    std::vector<MarksRow> marks(const std::string& name = "marks.csv") const;
    /// The `columns` of each row, with | between them.
    Rows marksIn(const Rows& columns) const;
    std::string written(const std::string& name) const;

    ScratchFolder scratch;
};

} // namespace turtlemaze
