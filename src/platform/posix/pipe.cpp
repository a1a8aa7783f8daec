#include "platform/posix/pipe.hpp"

namespace turtlemaze {

Pipe::Pipe() {
#ifdef __linux__
    // In one step, since another thread may be starting a program.
    const bool isMade = pipe2(m_ends.data(), O_CLOEXEC) == 0;
#else
    const bool isMade = pipe(m_ends.data()) == 0 && fcntl(in(), F_SETFD, FD_CLOEXEC) == 0 &&
                        fcntl(out(), F_SETFD, FD_CLOEXEC) == 0;
#endif
    if (!isMade)
        throw Error("Cannot start a program: {}.", systemReason());
}

Pipe::~Pipe() {
    close(out());
    closeIn();
}

} // namespace turtlemaze
