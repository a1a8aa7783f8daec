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
        : m_maze(maze), m_entries(std::move(entries)) {}

    bool empty() const { return m_entries.empty(); }
    std::size_t size() const { return m_entries.size(); }
    Entry top() { return m_entries.top(); }
    Entry front() { return m_entries.front(); }

    /// Its parent is the square beside which it was found.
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

    // These note no parent: they are for where a search begins, or for one that notes its own.
    void push(Point square) { push(m_maze.lookAt(square)); }
    template <typename Rank>
    void push(Entry entry, Rank rank) {
        push(entry, rank, m_maze.lookAt(entry));
    }

    void pop() {
        if constexpr (isQueue)
            m_maze.m_trace.add(Event::Pop, front(), channel);
        else
            m_maze.m_trace.add(Event::Pop, top(), channel);
        m_entries.pop();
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
};

} // namespace turtlemaze
