#pragma once

#include "formats/formats.hpp"
#include "students/assignment.hpp"

#include <functional>
#include <optional>
#include <string>

namespace turtlemaze {

/// A maze that a test's are to be like, as its file has it.
struct Example {
    std::string name;
    MazeFile file;
    std::string bytes;
};

/// The mazes that a program was written for: their format, their border and their kind of goal.
class Family {
public:
    /// The courses' own: walled all round, with a letter on the goal.
    Family() = default;
    explicit Family(const Example& example);

    /// From now on, the goal is a gap in the border.
    void useExits() { m_hasExits = true; }
    bool hasExits() const { return m_hasExits; }
    /// From now on, a size in the header has as many digits as the example's.
    void keepDigits() { m_keepsDigits = true; }
    bool hasOtherDigits(const Maze& maze) const;
    /// Whether its files name no ends, which then lie in opposite corners.
    bool hasFixedEnds() const { return m_hasFixedEnds; }
    bool holdsCosts() const { return !m_write && m_format == Format::Turtle; }
    /// False if the example's format cannot be written, so that the turtle format stands in.
    bool isLikeExample() const { return m_isLikeExample; }

    /// One of the family, made of a walled maze whose goal lies beside the border.
    std::optional<Maze> adopt(const Maze& walled) const;
    bool holds(const Maze& maze) const;

    /// `maze` as the text of a file.
    std::string textOf(const Maze& maze) const;
    /// What it takes to read that text as `maze` for sure.
    ReadOptions optionsToRead(const Maze& maze) const;
    Assignment assignmentOn(Maze maze, const Method& method) const;

private:
    std::string m_name = "maze.txt";
    Format m_format = Format::Turtle;
    std::string m_floor = " ";
    std::function<std::string(const Maze&)> m_write;             ///< for a format of another course
    std::map<Role, std::string> m_symbols;                       ///< of that format
    std::optional<std::pair<std::size_t, std::size_t>> m_digits; ///< of the sizes in its header
    bool m_keepsDigits = false;
    bool m_isWalled = true;
    bool m_hasExits = false;
    bool m_hasFixedEnds = false;
    bool m_isLikeExample = true;
};

} // namespace turtlemaze
