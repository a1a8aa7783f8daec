#include "platform/posix/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <utility>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace turtlemaze {

namespace {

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
    if (!launching.isUsageMeasured)
        setLimit(RLIMIT_DATA, request.mostMemory);
    if (request.recursesDeeply)
        setLimit(RLIMIT_STACK, stackBytes);
    if (const rlimit forGood{request.largestFile, request.largestFile}; request.largestFile > 0)
        setrlimit(RLIMIT_FSIZE, &forGood);
    if (request.takesJobs)
        for (const int descriptor : {launching.jobs.out(), launching.jobReports.in()})
            fcntl(descriptor, F_SETFD, 0);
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

/// The first child of `parent`, or else itself.
pid_t childOf(pid_t parent) {
    std::array<char, 64> text{};
    fmt::format_to_n(text.data(), text.size() - 1, "/proc/{0}/task/{0}/children", parent);
    const int file = open(text.data(), O_RDONLY);
    text.fill('\0');
    const bool hasAny = read(file, text.data(), text.size() - 1) > 0;
    close(file);
    return hasAny ? std::atoi(text.data()) : parent;
}

void closeAllButItsOwn(const Launching& launching) {
    const std::array own = {launching.output.in(), launching.lifeline.out(),
                            launching.report.in(), launching.input.descriptor(),
                            launching.jobs.out(),  launching.jobReports.in()};
    for (int descriptor = STDERR_FILENO + 1; descriptor < 1024; ++descriptor)
        if (std::ranges::count(own, descriptor) == 0)
            close(descriptor);
}

} // namespace

void supervise(const Launching& launching) {
    constexpr int pollEveryMs = 2;
    constexpr int graceMs = 300;
    setsid();
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); // if whoever started us ignores it, no exit status is kept
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    closeAllButItsOwn(launching); // copies of ours would keep this lifeline open, or another run's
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
    while (!hasEnded && poll(&lifeline, 1, pollEveryMs) <= 0)
        hasEnded = waitpid(program, &status, WNOHANG) != 0;
    Plea plea = Plea::Stop;
    const auto hasLostUs = [&] {
        return poll(&lifeline, 1, 0) > 0 && read(lifeline.fd, &plea, 1) == 0;
    };
    const bool isAbandoned = hasLostUs();
    if (!hasEnded && plea == Plea::Stop) {
        pid_t wrapped = program;
        for (int wrapper = 0; wrapper < launching.request.wrappers; ++wrapper)
            wrapped = childOf(wrapped);
        kill(wrapped, SIGTERM);
        for (int waited = 0; !hasEnded && waited < graceMs; waited += pollEveryMs) {
            poll(nullptr, 0, pollEveryMs);
            hasEnded = waitpid(program, &status, WNOHANG) != 0;
        }
    }
    kill(-program, SIGKILL);
    if (!hasEnded)
        waitpid(program, &status, 0);
    endOrphans();
    tell(launching.report.in(), status);
    const std::filesystem::path& scratch = launching.request.scratch;
    if ((isAbandoned || hasLostUs()) && !scratch.empty())
        execlp("rm", "rm", "-rf", "--", scratch.c_str(), nullptr);
    _exit(0);
}

} // namespace turtlemaze
