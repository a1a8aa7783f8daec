#include "platform/posix/process/input_feeder.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

namespace turtlemaze {

/// Copies what comes next on our standard input, and leaves it there. Negative if that cannot be.
static ssize_t peekAtInput(std::span<char> buffer) {
    if (const off_t place = lseek(STDIN_FILENO, 0, SEEK_CUR); place >= 0)
        return pread(STDIN_FILENO, buffer.data(), buffer.size(), place);
#ifdef __linux__
    const Pipe copy;
    if (tee(STDIN_FILENO, copy.in(), buffer.size(), SPLICE_F_NONBLOCK) > 0)
        return read(copy.out(), buffer.data(), buffer.size());
#endif
    return -1;
}

InputFeeder::InputFeeder(ProcessInput& input) : m_input(input) {
    fcntl(m_pipe.in(), F_SETFL, O_NONBLOCK);
}

void InputFeeder::feed() {
    if (m_pipe.in() < 0)
        return;
    const std::string& text = m_input.text;
    if (m_input.goesOn && m_sent == text.size() && !hasDataSoon(m_pipe.out(), 0))
        fetchMore();
    m_sent += std::max<ssize_t>(write(m_pipe.in(), text.data() + m_sent, text.size() - m_sent), 0);
    if (!m_input.goesOn && m_sent == text.size())
        m_pipe.closeIn();
}

// Only what a program has read is taken, since the rest may be meant for a shell's loop around us.
void InputFeeder::fetchMore() {
    constexpr std::size_t mostKept = 16 << 20;
    std::vector<char> buffer(1 << 16);
    if (const std::size_t used = std::exchange(m_input.untaken, 0);
        used > 0 && hasDataSoon(STDIN_FILENO, 0) && read(STDIN_FILENO, buffer.data(), used) <= 0)
        m_input.goesOn = false;
    if (!hasDataSoon(STDIN_FILENO, 0))
        return;
    ssize_t count = peekAtInput(buffer);
    if (count >= 0)
        m_input.untaken = count;
    else
        count = read(STDIN_FILENO, buffer.data(), buffer.size());
    m_input.text.append(buffer.data(), std::max<ssize_t>(count, 0));
    m_input.goesOn = count > 0 && m_input.text.size() < mostKept;
}

bool hasDataSoon(int descriptor, int milliseconds) {
    pollfd request{descriptor, POLLIN, 0};
    return poll(&request, 1, milliseconds) > 0;
}

bool inputIsPiped() {
    struct stat status {};
    return fstat(STDIN_FILENO, &status) == 0 &&
           (S_ISFIFO(status.st_mode) || S_ISREG(status.st_mode) || S_ISSOCK(status.st_mode));
}

std::string inputSoFar() {
    constexpr std::size_t most = 1 << 20;
    std::string input;
    std::array<char, 4096> buffer{};
    while (inputIsPiped() && input.size() < most && hasDataSoon(STDIN_FILENO, 100)) {
        const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
        if (count <= 0)
            break;
        input.append(buffer.data(), count);
    }
    return input;
}

} // namespace turtlemaze
