#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// What a hand-in's test comes to: a row of the table.
struct Grade {
    enum Verdict { Passed, Wrong, Unreadable };

    Verdict verdict = Unreadable;
    std::string file; ///< that was run, or else the only one
    std::size_t passed = 0;
    std::size_t mazes = 0;
    std::string mistake;
    int line = 0; ///< 0 if it is not known
    std::string explanation;
    std::vector<std::string> notes; ///< on what was done with its files

    /// The share of the mazes that it passed. Nothing if a person must look.
    std::optional<double> share() const;
};

std::string_view nameOf(Grade::Verdict verdict);

/// `share` of `points`, to two decimals and with no more than it needs: "97.5".
std::string scoreText(double share, double points);

/// What only the student's own page needs, and so is never kept in memory for a whole class.
struct Feedback {
    std::string search; ///< its label
    std::vector<std::string> warnings;
    std::string sourceFile; ///< that `line` is in, or else the main one
    std::vector<std::string> source;
    std::string place;   ///< the line in words
    std::string picture; ///< of the smallest failing maze, in HTML
    std::string maze;    ///< the same as text
    std::string replay;  ///< for a shell
    std::vector<std::string> lastOutput;
};

struct Assessment {
    Grade grade;
    Feedback feedback;
    bool isLasting = true; ///< false if this computer lacked something, which it may have next time
};

} // namespace turtlemaze
