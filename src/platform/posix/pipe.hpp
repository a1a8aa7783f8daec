#pragma once

#include "support/error.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <utility>

// POSIX has it, but only some systems declare it.
extern "C" char** environ;

namespace turtlemaze {

/// A pipe to or from a program that we start. Neither end is inherited unless it is duplicated.
class Pipe {
public:
    /// Throws Error.
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    int out() const { return m_ends[0]; }
    int in() const { return m_ends[1]; }
    void closeIn() { close(std::exchange(m_ends[1], -1)); }

private:
    std::array<int, 2> m_ends{};
};

} // namespace turtlemaze
