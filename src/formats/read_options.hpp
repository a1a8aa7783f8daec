#pragma once

#include "formats/format.hpp"
#include "maze/maze.hpp"

#include <map>

namespace turtlemaze {

enum class Role : std::uint8_t { Wall, Floor, Start, Goal, Cost, Unknown };
inline constexpr std::array<std::string_view, 5> roleNames = {"wall", "floor", "start", "goal",
                                                              "cost"};

/// What the user says about a file, in place of what it says itself or the reader would guess.
struct ReadOptions {
    std::optional<Point> start;
    std::vector<Point> goals;
    std::optional<std::string> wall;
    std::optional<Format> format; ///< empty to work it out
    /// By symbol or colour. These correct a reading, and leave its other guesses alone.
    std::map<std::string, Role> roles;
    std::map<std::string, int> costs; ///< by symbol or colour
    std::size_t pick = 0;             ///< of several mazes, from 1

    /// Whether the user has said what `symbol` is.
    bool explains(const std::string& symbol) const;
    /// Whether the user has said that the file is a maze, by telling how to read it.
    bool vouches() const { return format || wall || !roles.empty() || !costs.empty(); }

    ReadOptions uncorrected() const;

    bool operator==(const ReadOptions&) const = default;
};

/// The flags that make the command line read a file as `options` do, each with its value.
std::vector<std::string> flagsFor(const ReadOptions& options);
std::string flagsLine(const ReadOptions& options);

} // namespace turtlemaze
