#pragma once

#include "students/assignment.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

/// Whether a maze in `format` reaches a program in another.
bool isForeign(Format format);

/// A file in which a program is handed its maze.
struct Handout {
    enum Costs {
        All, ///< but a goal's, where its letter stands in the way
        Unsure,
        None
    };

    /// Its file is named in the environment in any case.
    enum Route { AsArgument, OnlyInEnvironment, AsInput };

    Format format = Format::Turtle;
    std::string name = "maze.txt";
    std::string bytes;
    std::string start; ///< its symbol in the user's file, if it has one
    Costs costs = All;
    bool showsGoals = false; ///< by a letter of ours
    bool isUsersFile = false;
    bool mayBeOtherMaze = false;  ///< since it is read so only with the user's corrections
    bool isKnownToBeRead = false; ///< since the program has passed with one like it
    Route route = AsArgument;
    double shareOfTime = 1; ///< of the usual limit, that it has for this maze

    /// "the turtle format", or the name of the user's file.
    std::string inWords() const;
};

/// What the manual promises: the CECS format if the user gave that, and else the turtle format.
Handout firstHandout(const Assignment& assignment);

/// For a program that cannot read the first: the user's own file, and the other course's format.
std::vector<Handout> laterHandouts(const Assignment& assignment);

/// The same kind of handout as `earlier`, for another maze.
Handout handoutLike(const Handout& earlier, const Assignment& assignment);

/// The rows of `maze` in the turtle format, with its goals and the costs that `handout` has.
std::string rowsWithGoals(const Maze& maze, const Handout& handout);

/// A line for each row, with the cost of each square, or 0 for a wall.
std::string tableOfCosts(const Maze& maze);

} // namespace turtlemaze
