#pragma once

#include "search/watching/marked_maze.hpp"

namespace turtlemaze {

/// A stack, queue or priority queue whose pushes and pops go into the maze's trace. It also notes
/// which square pushed which, for the path. An entry is a Point, or converts to one.
template <typename Container>
class Watched {
public:
    using Entry = typename Container::value_type;

    explicit Watched(MarkedMaze& maze, Container entries = {}, Channel channel = Channel::FromStart)
        : m_maze(maze), m_entries(std::move(entries)), m_popped(maze.start()), m_channel(channel),
          m_laterPushWins(maze.m_trace.narration.shape.laterPushWins()) {}

    bool empty() const { return m_entries.empty(); }
    std::size_t size() const { return m_entries.size(); }
    Entry top() { return m_entries.top(); }
    Entry front() { return m_entries.front(); }

    /// The parent of `entry` is the square that was popped last.
    void push(Entry entry) {
        m_entries.push(entry);
        notePush(entry);
    }
    template <typename Rank>
    void push(Entry entry, Rank rank) {
        m_entries.push(entry, rank);
        notePush(entry);
        if (m_maze.m_trace.kept.has(Event::Push))
            m_maze.m_trace.ranks.append(rank);
    }

    void pop() {
        if constexpr (requires { m_entries.front(); })
            m_popped = front();
        else
            m_popped = top();
        m_entries.pop();
        m_maze.m_trace.add(Event::Pop, m_popped, m_channel);
    }

private:
    void notePush(Point square) {
        SearchMark& mark = m_maze.m_marks[square];
        m_maze.m_marks.prefetchAround(mark);
        mark.push(m_popped.directionTo(square), m_laterPushWins);
        m_maze.m_trace.add(Event::Push, square, m_channel);
    }

    MarkedMaze& m_maze;
    Container m_entries;
    Point m_popped;
    Channel m_channel;
    bool m_laterPushWins;
};

} // namespace turtlemaze
