#include "platform/process.hpp"

#include "platform/posix/process/sandbox_disk.hpp"
#include "platform/posix/process/supervisor.hpp"
#include "platform/posix/process/system_call_filter.hpp"

#include <arpa/inet.h>
#include <poll.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <sstream>
#include <utility>

namespace turtlemaze {

namespace {

constexpr int lookEveryMs = 20;

std::size_t processesAround(const ProcessRequest& request) {
    return request.isEnclosed ? sandboxProcesses : 0;
}

/// Holds one run to its limits. Its time is what it spends working or asleep, so that a busy
/// computer changes no verdict.
class LimitWatch {
public:
    LimitWatch(pid_t supervisor, const ProcessRequest& request)
        : m_supervisor(supervisor), m_request(request), m_workedBefore(usage().seconds) {}

    std::optional<ProcessEnd::Kind> passedLimit(std::size_t bytesInFiles) {
        constexpr double mostStretch = 30;
        const double now = std::chrono::duration<double>(Clock::now() - m_began).count();
        if (now - m_lastLook < lookEveryMs / 1000.0)
            return std::nullopt;
        const Usage used = usage();
        m_slept += used.wantsProcessor ? 0 : now - m_lastLook;
        m_lastLook = now;
        if (used.processes > m_mostProcesses || used.threads > ProcessRequest::mostThreads)
            return ProcessEnd::TooManyProcesses;
        if (used.memory + bytesInFiles > m_request.mostMemory)
            return ProcessEnd::OutOfMemory;
        if (std::clamp(used.seconds - m_workedBefore + m_slept, now / mostStretch, now) >
            m_request.seconds)
            return ProcessEnd::TimedOut;
        return std::nullopt;
    }

private:
    using Clock = std::chrono::steady_clock;

    Usage usage() const { return usageBelow(m_supervisor, m_mostProcesses, m_request.mostMemory); }

    pid_t m_supervisor;
    const ProcessRequest& m_request;
    std::size_t m_mostProcesses = ProcessRequest::mostProcesses + processesAround(m_request);
    double m_workedBefore;
    Clock::time_point m_began = Clock::now();
    double m_lastLook = 0;
    double m_slept = 0;
};

ProcessEnd endBy(int status, bool isWrapped) {
    constexpr int signalled = 128;
    if (WIFSIGNALED(status))
        return {ProcessEnd::Signalled, 0, strsignal(WTERMSIG(status))};
    if (const int code = WEXITSTATUS(status);
        isWrapped && code > signalled && code < signalled + 32)
        return {ProcessEnd::Signalled, 0, strsignal(code - signalled)};
    return {ProcessEnd::Exited, WEXITSTATUS(status)};
}

} // namespace

class Process::Supervised {
public:
    explicit Supervised(ProcessRequest request);
    Supervised(const Supervised&) = delete;
    Supervised& operator=(const Supervised&) = delete;
    ~Supervised();

    ProcessEnd run(const std::function<bool(std::string_view)>& listen, const Progress& progress);
    bool isRunning() const { return m_supervisor > 0; }

private:
    bool takeNews() const;
    /// Once its sandbox is made, and before any of the program has run if it takes jobs.
    void enterSandbox();
    void giveJob() const;
    /// Returns whether nothing is left that could change the next job.
    bool clearUpAfterJob() const;
    void plead(Plea plea) const;
    /// Once its output has closed. Minus errno if it could not be started.
    int awaitEnd();

    ProcessRequest m_request;
    ProcessInput m_noInput;
    Launching m_launching;
    pid_t m_supervisor = 0;
    std::optional<SandboxDisk> m_disk;
};

Process::Supervised::Supervised(ProcessRequest request)
    : m_request(std::move(request)), m_launching{m_request, InputFeeder(m_request.input != nullptr
                                                                            ? *m_request.input
                                                                            : m_noInput)} {
    if (m_request.takesJobs)
        for (const int descriptor : {jobsDescriptor, jobReportsDescriptor})
            m_request.command.push_back(std::to_string(descriptor));
    if (const std::string filter = systemCallFilter();
        m_request.isEnclosed && write(m_launching.filter.in(), filter.data(), filter.size()) < 0)
        throw Error("Cannot start a program: {}.", systemReason());
    m_launching.filter.closeIn();
    for (std::string& word : m_request.command)
        m_launching.arguments.push_back(word.data());
    for (std::string& setting : m_request.environment)
        m_launching.environment.push_back(setting.data());
    for (char** ours = environ; m_request.getsOurEnvironment && *ours != nullptr; ++ours)
        if (std::ranges::none_of(m_request.environment, [&](const std::string& setting) {
                return std::string_view(*ours).starts_with(
                    setting.substr(0, setting.find('=') + 1));
            }))
            m_launching.environment.push_back(*ours);
    m_launching.arguments.push_back(nullptr);
    m_launching.environment.push_back(nullptr);

    m_supervisor = fork();
    if (m_supervisor == 0)
        supervise(m_launching);
    if (m_supervisor < 0)
        throw Error("Cannot start a program: {}.", systemReason());
    m_launching.output.closeIn();
    m_launching.report.closeIn();
}

Process::Supervised::~Supervised() {
    if (!isRunning())
        return;
    plead(Plea::Kill);
    awaitEnd();
}

void Process::Supervised::plead(Plea plea) const {
    [[maybe_unused]] const ssize_t written = write(m_launching.lifeline.in(), &plea, 1);
}

bool Process::Supervised::takeNews() const {
    char news = 0;
    return hasDataSoon(m_launching.news.out(), 0) && read(m_launching.news.out(), &news, 1) == 1;
}

void Process::Supervised::enterSandbox() {
    m_disk.emplace(firstChildOf(firstChildOf(m_supervisor)));
    if (!m_request.takesJobs)
        return;
    m_disk->remember();
    giveJob();
}

void Process::Supervised::giveJob() const {
    if (write(m_launching.jobs.in(), "", 1) != 1)
        throw Error("Cannot start a program: {}.", systemReason());
}

bool Process::Supervised::clearUpAfterJob() const {
    const std::size_t expected = processesAround(m_request) + 1;
    return usageBelow(m_supervisor, expected, SIZE_MAX).processes <= expected &&
           (!m_disk || m_disk->restore());
}

int Process::Supervised::awaitEnd() {
    int status = 0;
    const bool wasTold = read(m_launching.report.out(), &status, sizeof status) == sizeof status;
    waitpid(std::exchange(m_supervisor, 0), nullptr, 0);
    return wasTold ? status : -ECHILD;
}

ProcessEnd Process::Supervised::run(const std::function<bool(std::string_view)>& listen,
                                    const Progress& progress) {
    LimitWatch limits(m_supervisor, m_request);
    const auto awaitsSandbox = [this] { return m_request.isEnclosed && !m_disk; };
    if (m_request.takesJobs && !awaitsSandbox())
        giveJob();
    std::vector<char> buffer(1 << 16);
    std::optional<ProcessEnd::Kind> cutShort;
    // The supervisor holds the output open, so that ends only after everything else has.
    for (bool isOpen = true, isWanted = true; isOpen;) {
        m_launching.input.feed();
        std::array<pollfd, 3> news = {{{m_launching.output.out(), POLLIN, 0},
                                       {cutShort ? -1 : m_launching.jobReports.out(), POLLIN, 0},
                                       {awaitsSandbox() ? m_launching.news.out() : -1, POLLIN, 0}}};
        poll(news.data(), news.size(), lookEveryMs);
        if (awaitsSandbox() && takeNews())
            enterSandbox();
        // A job has printed all by the time that its end is told.
        if (news[0].revents != 0 || (news[1].revents != 0 && hasDataSoon(news[0].fd, 0))) {
            const ssize_t count = read(news[0].fd, buffer.data(), buffer.size());
            isOpen = count > 0 || (count < 0 && errno == EINTR);
            isWanted = isWanted &&
                       (count <= 0 || listen({buffer.data(), static_cast<std::size_t>(count)}));
        } else if (std::uint32_t status = 0;
                   news[1].revents != 0 &&
                   read(news[1].fd, &status, sizeof status) == sizeof status) {
            if (!clearUpAfterJob()) {
                plead(Plea::Kill);
                awaitEnd();
            }
            return endBy(static_cast<int>(ntohl(status)), false);
        }
        if (cutShort)
            continue;
        cutShort = !isWanted || progress.isCancelled() ? ProcessEnd::Stopped
                   : isOpen ? limits.passedLimit(m_disk ? m_disk->bytes() : 0)
                            : std::nullopt;
        if (cutShort)
            plead(cutShort == ProcessEnd::TooManyProcesses ? Plea::Kill : Plea::Stop);
    }
    const int status = awaitEnd();
    progress.throwIfCancelled();
    if (status < 0)
        return {ProcessEnd::NotStarted, 0, std::generic_category().message(-status),
                awaitsSandbox()};
    if (cutShort)
        return {*cutShort};
    ProcessEnd end = endBy(status, m_request.isEnclosed);
    end.lacksSandbox = awaitsSandbox() && !takeNews();
    if (!end.lacksSandbox && takeNews())
        return {ProcessEnd::NotStarted, 0, "it needs an interpreter or a system that is not here"};
    return end;
}

Process::Process(ProcessRequest request)
    : m_supervised(std::make_unique<Supervised>(std::move(request))) {}

Process::~Process() = default;

ProcessEnd Process::run(const std::function<bool(std::string_view)>& listen,
                        const Progress& progress) {
    return m_supervised->run(listen, progress);
}

bool Process::canRunAgain() const {
    return m_supervised->isRunning();
}

bool countsProcessesBySandbox() {
    utsname system{};
    uname(&system);
    std::istringstream release(system.release);
    std::pair<int, int> version;
    char dot = 0;
    release >> version.first >> dot >> version.second;
    return version >= std::pair(5, 14);
}

std::filesystem::path findProgram(const std::string& name) {
    const auto runs = [](const std::filesystem::path& file) {
        std::error_code ignored;
        return is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0;
    };
    if (name.find('/') != std::string::npos)
        return runs(name) ? std::filesystem::absolute(name).lexically_normal() : "";
    const char* path = std::getenv("PATH");
    std::istringstream folders(path != nullptr ? path : "/usr/bin:/bin");
    for (std::string folder; std::getline(folders, folder, ':');)
        if (const std::filesystem::path file = std::filesystem::path(folder) / name; runs(file))
            return std::filesystem::absolute(file).lexically_normal();
    return {};
}

} // namespace turtlemaze
