#include "platform/posix/pipe.hpp"

namespace turtlemaze {

Pipe::Pipe() {
    if (pipe(m_ends.data()) != 0)
        throw Error("Cannot start a program: {}.", systemReason());
    for (const int end : m_ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
}

Pipe::~Pipe() {
    close(out());
    closeIn();
}

} // namespace turtlemaze
