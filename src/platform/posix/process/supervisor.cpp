#include "platform/posix/process/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <csignal>
#include <utility>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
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

void setLimitForGood(int resource, rlim_t most) {
    const rlimit limit{most, most};
    setrlimit(resource, &limit);
}

/// Gives the program its descriptors. Returns the one for reports, which may have had to make way.
int handOverDescriptors(const Launching& launching) {
    constexpr int firstUnwanted = 10;
    const ProcessRequest& request = launching.request;
    const auto setAside = [](int descriptor, bool isWanted = true) {
        return isWanted ? fcntl(descriptor, F_DUPFD_CLOEXEC, firstUnwanted) : -1;
    };
    const int report = setAside(launching.report.in());
    for (const auto& [from, to] :
         {std::pair(setAside(launching.input.descriptor()), STDIN_FILENO),
          std::pair(setAside(launching.output.in()), STDOUT_FILENO),
          std::pair(setAside(launching.output.in()), STDERR_FILENO),
          std::pair(setAside(launching.jobs.out(), request.takesJobs), jobsDescriptor),
          std::pair(setAside(launching.jobReports.in(), request.takesJobs), jobReportsDescriptor),
          std::pair(setAside(launching.news.in(), request.isEnclosed),
                    ProcessRequest::newsDescriptor),
          std::pair(setAside(launching.filter.out(), request.isEnclosed),
                    ProcessRequest::filterDescriptor)})
        if (from >= 0)
            dup2(from, to);
    return report;
}

/// If the computer runs out of memory before we notice, the kernel ends this one.
void standFirstToBeKilled() {
    const int file = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
    [[maybe_unused]] const ssize_t written = write(file, "1000", 4);
    close(file);
}

[[noreturn]] void becomeProgram(const Launching& launching) {
    // Enough for a correct recursion through any maze that can be checked.
    constexpr rlim_t stackBytes = rlim_t{256} << 20;
    constexpr rlim_t mostOpenFiles = 1024;
    const ProcessRequest& request = launching.request;
    setsid();
    standFirstToBeKilled();
    const int report = handOverDescriptors(launching);
    setLimitForGood(RLIMIT_CORE, 0);
    // This limit also counts what is only reserved, which a few threads soon use up.
    if (!launching.isUsageMeasured)
        setLimit(RLIMIT_DATA, request.mostMemory);
    if (request.recursesDeeply)
        setLimit(RLIMIT_STACK, stackBytes);
    if (request.largestFile > 0)
        setLimitForGood(RLIMIT_FSIZE, request.largestFile);
    if (request.isEnclosed)
        setLimitForGood(RLIMIT_NOFILE, mostOpenFiles);
    for (const int number : {SIGPIPE, SIGTERM, SIGHUP, SIGINT})
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    environ = const_cast<char**>(launching.environment.data());
    if (request.folder.empty() || chdir(request.folder.c_str()) == 0)
        execvp(launching.arguments.front(), launching.arguments.data());
    tell(report, -errno);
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

/// The student's program, if it has begun, within the sandbox that `outer` made.
pid_t programWithin(pid_t outer) {
    pid_t inner = outer;
    for (int level = 0; level < sandboxProcesses; ++level)
        inner = firstChildOf(inner);
    return inner > 0 ? inner : outer;
}

void closeFromTo(int first, int last) {
#ifdef SYS_close_range
    if (first > last || syscall(SYS_close_range, first, last, 0) == 0)
        return;
#endif
    constexpr long mostTried = 1 << 16;
    const long end = std::min({last + 1L, sysconf(_SC_OPEN_MAX), mostTried});
    for (int descriptor = first; descriptor < end; ++descriptor)
        close(descriptor);
}

void closeAllButItsOwn(const Launching& launching) {
    std::array own = {launching.output.in(),  launching.lifeline.out(),
                      launching.report.in(),  launching.input.descriptor(),
                      launching.jobs.out(),   launching.jobReports.in(),
                      launching.filter.out(), launching.news.in()};
    std::ranges::sort(own);
    int next = STDERR_FILENO + 1;
    for (const int kept : own) {
        closeFromTo(next, kept - 1);
        next = std::max(next, kept + 1);
    }
    closeFromTo(next, INT_MAX - 1);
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
        kill(launching.request.isEnclosed ? programWithin(program) : program, SIGTERM);
        for (int waited = 0; !hasEnded && waited < graceMs; waited += pollEveryMs) {
            poll(nullptr, 0, pollEveryMs);
            hasEnded = waitpid(program, &status, WNOHANG) != 0;
        }
    }
    kill(-program, SIGKILL);
    if (!hasEnded)
        kill(program, SIGKILL); // which may not have made its group yet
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
