#pragma once

#include "search/watching/marked_maze.hpp"

namespace turtlemaze {

/// A stack, queue or priority queue whose pushes and pops go into the maze's trace. It also notes
/// which square pushed which, for the path. An entry is a Point, or converts to one.
template <typename Container, Channel channel = Channel::FromStart>
class Watched {
public:
    using Entry = typename Container::value_type;

    explicit Watched(MarkedMaze& maze, Container entries = {})
        : m_maze(maze), m_entries(std::move(entries)), m_popped(maze.start()) {}

    bool empty() const { return m_entries.empty(); }
    std::size_t size() const { return m_entries.size(); }
    Entry top() { return m_entries.top(); }
    Entry front() { return m_entries.front(); }

    /// The parent of what is pushed is the square that was popped last.
    void push(Point square) { push(m_maze.lookAt(square, m_popped)); }
    template <typename Rank>
    void push(Entry entry, Rank rank) {
        push(entry, rank, m_maze.lookAt(entry, m_popped));
    }

    // A Neighbour already knows the way from there, which saves working it out.
    void push(Neighbour next) {
        m_entries.push(Point(next));
        notePush(next);
    }
    template <typename Rank>
    void push(Entry entry, Rank rank, Neighbour next) {
        m_entries.push(entry, rank);
        notePush(next);
        if (m_maze.m_trace.kept.has(Event::Push))
            m_maze.m_trace.ranks.append(rank);
    }

    void pop() {
        if constexpr (isQueue)
            m_popped = front();
        else
            m_popped = top();
        m_entries.pop();
        m_maze.m_trace.add(Event::Pop, m_popped, channel);
    }

private:
    static constexpr bool isQueue = requires(Container entries) { entries.front(); };

    void notePush(Neighbour next) {
        m_maze.m_marks.prefetchAround(*next.mark);
        // Of two entries for a square, a queue gives the earlier one first, and the others the
        // later.
        next.mark->push(next.way, !isQueue);
        m_maze.m_trace.add(Event::Push, next, channel);
    }

    MarkedMaze& m_maze;
    Container m_entries;
    Point m_popped;
};

} // namespace turtlemaze
