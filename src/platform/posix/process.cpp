//  this program ── supervisor ── the student's program ── its children
//
// The supervisor waits on a pipe from us. When that closes, for any reason at all, or when the
// program ends, it ends everything below it.
#include "platform/process.hpp"

#include "platform/posix/input_feeder.hpp"
#include "platform/posix/pipe.hpp"
#include "platform/posix/process_memory.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <fstream>
#include <optional>
#include <utility>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace turtlemaze {

namespace {

/// All that the forked processes need. With other threads running, they may not allocate.
struct Launching {
    const ProcessRequest& request;
    InputFeeder input;
    bool isMemoryMeasured = canMeasureMemory();
    std::vector<char*> arguments;
    std::vector<char*> environment;
    Pipe output;
    Pipe lifeline; ///< a byte on it asks for an end; closing it without one means that we died
    Pipe report;   ///< the status of the end, after minus errno if it could not be started
};

void tell(int descriptor, int number) {
    [[maybe_unused]] const ssize_t written = write(descriptor, &number, sizeof number);
}

void setLimit(int resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(most, limit.rlim_max);
    setrlimit(resource, &limit);
}

[[noreturn]] void becomeProgram(const Launching& launching) {
    // Enough for a correct recursion through any maze that can be checked.
    constexpr rlim_t stackBytes = rlim_t{256} << 20;
    const ProcessRequest& request = launching.request;
    setsid();
    setLimit(RLIMIT_CORE, 0);
    // This limit also counts what is only reserved, which a few threads soon use up.
    if (!launching.isMemoryMeasured)
        setLimit(RLIMIT_DATA, request.mostMemory);
    if (request.recursesDeeply)
        setLimit(RLIMIT_STACK, stackBytes);
    for (const int number : {SIGPIPE, SIGTERM, SIGHUP, SIGINT})
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    dup2(launching.input.descriptor(), STDIN_FILENO);
    dup2(launching.output.in(), STDOUT_FILENO);
    dup2(launching.output.in(), STDERR_FILENO);
    environ = const_cast<char**>(launching.environment.data());
    if (request.folder.empty() || chdir(request.folder.c_str()) == 0)
        execvp(launching.arguments.front(), launching.arguments.data());
    tell(launching.report.in(), -errno);
    _exit(127);
}

/// Ends the children that left the program's group. On Linux they have become the supervisor's.
void endOrphans() {
    for (bool hasAny = true; hasAny;) {
        std::array<char, 4096> list{};
        const int file = open("/proc/thread-self/children", O_RDONLY);
        hasAny = read(file, list.data(), list.size() - 1) > 0;
        close(file);
        pid_t orphan = 0;
        for (const char* digit = list.data(); *digit != '\0'; ++digit) {
            if (*digit != ' ') {
                orphan = orphan * 10 + *digit - '0';
            } else if (orphan > 0) {
                kill(orphan, SIGKILL);
                waitpid(std::exchange(orphan, 0), nullptr, 0);
            }
        }
    }
}

[[noreturn]] void supervise(const Launching& launching) {
    constexpr int lookEveryMs = 2;
    constexpr int graceMs = 300; // to say where it was, and to print what it still holds
    setsid();
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); // if whoever started us ignores it, no exit status is kept
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    // Copies of ours would keep this lifeline open, or that of another run.
    for (int descriptor = STDERR_FILENO + 1; descriptor < 1024; ++descriptor)
        if (descriptor != launching.output.in() && descriptor != launching.lifeline.out() &&
            descriptor != launching.report.in() && descriptor != launching.input.descriptor())
            close(descriptor);
    const pid_t program = fork();
    if (program == 0)
        becomeProgram(launching);
    if (program < 0) {
        tell(launching.report.in(), -errno);
        _exit(0);
    }

    int status = 0;
    bool hasEnded = false;
    pollfd lifeline{launching.lifeline.out(), POLLIN, 0};
    while (!hasEnded && poll(&lifeline, 1, lookEveryMs) <= 0)
        hasEnded = waitpid(program, &status, WNOHANG) != 0;
    if (!hasEnded)
        kill(program, SIGTERM);
    for (int waited = 0; !hasEnded && waited < graceMs; waited += lookEveryMs) {
        poll(nullptr, 0, lookEveryMs);
        hasEnded = waitpid(program, &status, WNOHANG) != 0;
    }
    kill(-program, SIGKILL);
    if (!hasEnded)
        waitpid(program, &status, 0);
    endOrphans();
    tell(launching.report.in(), status);
    const std::filesystem::path& scratch = launching.request.scratch;
    if (poll(&lifeline, 1, 0) > 0 && (lifeline.revents & POLLIN) == 0 && !scratch.empty())
        execlp("rm", "rm", "-rf", "--", scratch.c_str(), nullptr);
    _exit(0);
}

} // namespace

TemporaryFolder::TemporaryFolder() {
    std::string name =
        std::filesystem::absolute(std::filesystem::temp_directory_path() / "turtlemaze-XXXXXX");
    if (mkdtemp(name.data()) == nullptr)
        throw Error("Cannot make a temporary folder: {}. Set TMPDIR to one that can be written.",
                    systemReason());
    m_path = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view bytes) const {
    std::error_code ignored;
    std::filesystem::create_directories((m_path / name).parent_path(), ignored);
    if (!(std::ofstream(m_path / name, std::ios::binary) << bytes << std::flush))
        throw Error("Cannot write in {}: {}. Make room there.", m_path.string(), systemReason());
    return m_path / name;
}

ProcessEnd runProcess(const ProcessRequest& request,
                      const std::function<bool(std::string_view)>& listen,
                      const Progress& progress) {
    ProcessInput noInput;
    Launching launching{request, InputFeeder(request.input != nullptr ? *request.input : noInput)};
    for (const std::string& word : request.command)
        launching.arguments.push_back(const_cast<char*>(word.c_str()));
    for (const std::string& setting : request.environment)
        launching.environment.push_back(const_cast<char*>(setting.c_str()));
    for (char** ours = environ; *ours != nullptr; ++ours)
        if (std::ranges::none_of(request.environment, [&](const std::string& setting) {
                return std::string_view(*ours).starts_with(
                    setting.substr(0, setting.find('=') + 1));
            }))
            launching.environment.push_back(*ours);
    launching.arguments.push_back(nullptr);
    launching.environment.push_back(nullptr);
    std::vector<char> buffer(1 << 16);

    const pid_t supervisor = fork();
    if (supervisor == 0)
        supervise(launching);
    if (supervisor < 0)
        throw Error("Cannot start a program: {}.", systemReason());
    launching.output.closeIn();
    launching.report.closeIn();

    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + std::chrono::duration<double>(request.seconds);
    constexpr int lookEveryMs = 20;
    auto nextMeasure = Clock::now();
    std::optional<ProcessEnd::Kind> cutShort;
    const auto stop = [&](ProcessEnd::Kind why) {
        if (!cutShort)
            tell(launching.lifeline.in(), cutShort.emplace(why));
    };
    // The supervisor holds the output open, so that ends only after everything else has.
    for (bool isOpen = true, isWanted = true; isOpen;) {
        launching.input.feed();
        if (hasDataSoon(launching.output.out(), lookEveryMs)) {
            const ssize_t count = read(launching.output.out(), buffer.data(), buffer.size());
            isOpen = count > 0 || (count < 0 && errno == EINTR);
            isWanted = isWanted &&
                       (count <= 0 || listen({buffer.data(), static_cast<std::size_t>(count)}));
        }
        if (!isWanted || progress.isCancelled())
            stop(ProcessEnd::Stopped);
        else if (isOpen && Clock::now() > deadline)
            stop(ProcessEnd::TimedOut);
        if (isOpen && !cutShort && Clock::now() > nextMeasure) {
            if (descendantsUseOver(supervisor, request.mostMemory))
                stop(ProcessEnd::OutOfMemory);
            nextMeasure = Clock::now() + std::chrono::milliseconds(lookEveryMs);
        }
    }
    int status = 0;
    const bool wasTold = read(launching.report.out(), &status, sizeof status) == sizeof status;
    waitpid(supervisor, nullptr, 0);
    if (progress.isCancelled())
        throw Cancelled();
    if (!wasTold || status < 0)
        return {ProcessEnd::NotStarted, 0, std::generic_category().message(-status)};
    if (cutShort)
        return {*cutShort};
    if (WIFSIGNALED(status))
        return {ProcessEnd::Signalled, 0, strsignal(WTERMSIG(status))};
    return {ProcessEnd::Exited, WEXITSTATUS(status)};
}

} // namespace turtlemaze
