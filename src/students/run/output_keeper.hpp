#pragma once

#include "maze/maze.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>

namespace turtlemaze {

/// Keeps a program's output until it passes a limit. Of one that makes events, it keeps them all,
/// but only the beginning and the end of its talk.
class OutputKeeper {
public:
    OutputKeeper(const Maze& maze, std::size_t eventsForEachSquare)
        : m_squares(maze.terrain().area()), m_eventsForEachSquare(eventsForEachSquare) {}

    std::uint64_t mostEvents() const { return std::uint64_t{m_eventsForEachSquare} * m_squares; }
    /// Returns whether it is still within the limits.
    bool keep(std::string_view more);
    /// Call it when no more comes.
    void finish();

    /// How it passed a limit, if it has.
    const std::string& excess() const { return m_excess; }

    /// As plain text. Of a program that was stopped, without most of what it only repeated.
    std::string takeText(bool wasStopped);

private:
    void dropRepeats();
    void keepLines(std::string_view lines);
    void keepTalk(std::string_view talk);
    void keepEvent(std::string_view line);
    /// Whether it is the first such line, of no more than a search of the maze can have.
    bool isNew(std::string_view line);

    std::size_t m_squares;
    std::size_t m_eventsForEachSquare;
    std::string m_text;
    std::string m_unfinishedLine;
    std::string m_lastTalk; ///< of what there was no room for
    std::size_t m_talkKept = 0;
    std::size_t m_events = 0;
    std::unordered_set<std::size_t> m_seen; ///< hashes of lines
    std::size_t m_endOfNews = 0;            ///< in the text
    std::size_t m_bytesSinceNews = 0;
    std::string m_excess;
};

} // namespace turtlemaze
