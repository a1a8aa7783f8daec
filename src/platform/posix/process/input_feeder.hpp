#pragma once

#include "platform/posix/pipe.hpp"
#include "platform/process.hpp"

#include <cstddef>

namespace turtlemaze {

/// Passes a ProcessInput to one program, as fast as that reads it.
class InputFeeder {
public:
    explicit InputFeeder(ProcessInput& input);

    /// What the program reads from.
    int descriptor() const { return m_pipe.out(); }

    /// Never waits.
    void feed();

private:
    void fetchMore();

    ProcessInput& m_input;
    Pipe m_pipe;
    std::size_t m_sent = 0;
};

bool hasDataSoon(int descriptor, int milliseconds);

} // namespace turtlemaze
