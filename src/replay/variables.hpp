#pragma once

#include "trace/trace.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

namespace turtlemaze {

struct Variable {
    std::string_view name;
    std::string_view value;
    std::size_t remark; ///< that gave it this value
};

/// A place among a trace's events and remarks: how many of each lie before it.
struct Instant {
    std::size_t events;
    std::size_t remarks;
};

/// What a program's variables held at any instant of its trace, which must outlive this.
class Variables {
public:
    explicit Variables(const Trace& trace);

    bool empty() const { return m_levels.empty(); }

    /// Those of the newest call that was the `depth`th open one, or at 0 those of the loop, in the
    /// order in which the trace first names them.
    std::vector<Variable> at(Instant instant, std::size_t depth) const;

private:
    struct History {
        std::string_view name;
        std::vector<std::size_t> remarks;
    };
    struct Level {
        std::vector<std::size_t> calls; ///< their places among the events
        std::vector<History> histories;
    };

    const Trace* m_trace;
    std::vector<Level> m_levels; ///< by depth
};

} // namespace turtlemaze
