#include "platform/process.hpp"

#include "platform/posix/supervisor.hpp"

#include <arpa/inet.h>
#include <poll.h>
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

/// Holds one run to its limits. Its time is what it spends working or asleep, so that a busy
/// computer changes no verdict.
class LimitWatch {
public:
    LimitWatch(pid_t supervisor, const ProcessRequest& request)
        : m_supervisor(supervisor), m_request(request), m_workedBefore(usage().seconds) {}

    std::optional<ProcessEnd::Kind> passedLimit() {
        constexpr double mostStretch = 30;
        const double now = std::chrono::duration<double>(Clock::now() - m_began).count();
        if (now - m_lastLook < lookEveryMs / 1000.0)
            return std::nullopt;
        const Usage used = usage();
        m_slept += used.wantsProcessor ? 0 : now - m_lastLook;
        m_lastLook = now;
        if (used.processes > ProcessRequest::mostProcesses)
            return ProcessEnd::TooManyProcesses;
        if (used.memory > m_request.mostMemory)
            return ProcessEnd::OutOfMemory;
        if (std::clamp(used.seconds - m_workedBefore + m_slept, now / mostStretch, now) >
            m_request.seconds)
            return ProcessEnd::TimedOut;
        return std::nullopt;
    }

private:
    using Clock = std::chrono::steady_clock;

    Usage usage() const {
        return usageBelow(m_supervisor, ProcessRequest::mostProcesses, m_request.mostMemory);
    }

    pid_t m_supervisor;
    const ProcessRequest& m_request;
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
    void plead(Plea plea) const;
    /// Once its output has closed. Minus errno if it could not be started.
    int awaitEnd();

    ProcessRequest m_request;
    ProcessInput m_noInput;
    Launching m_launching;
    pid_t m_supervisor = 0;
};

Process::Supervised::Supervised(ProcessRequest request)
    : m_request(std::move(request)), m_launching{m_request, InputFeeder(m_request.input != nullptr
                                                                            ? *m_request.input
                                                                            : m_noInput)} {
    if (m_request.takesJobs)
        for (const int descriptor : {m_launching.jobs.out(), m_launching.jobReports.in()})
            m_request.command.push_back(std::to_string(descriptor));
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

int Process::Supervised::awaitEnd() {
    int status = 0;
    const bool wasTold = read(m_launching.report.out(), &status, sizeof status) == sizeof status;
    waitpid(std::exchange(m_supervisor, 0), nullptr, 0);
    return wasTold ? status : -ECHILD;
}

ProcessEnd Process::Supervised::run(const std::function<bool(std::string_view)>& listen,
                                    const Progress& progress) {
    LimitWatch limits(m_supervisor, m_request);
    if (m_request.takesJobs && write(m_launching.jobs.in(), "", 1) != 1)
        throw Error("Cannot start a program: {}.", systemReason());
    std::vector<char> buffer(1 << 16);
    std::optional<ProcessEnd::Kind> cutShort;
    // The supervisor holds the output open, so that ends only after everything else has.
    for (bool isOpen = true, isWanted = true; isOpen;) {
        m_launching.input.feed();
        std::array<pollfd, 2> news = {{{m_launching.output.out(), POLLIN, 0},
                                       {cutShort ? -1 : m_launching.jobReports.out(), POLLIN, 0}}};
        poll(news.data(), news.size(), lookEveryMs);
        // A job has printed all by the time that its end is told.
        if (news[0].revents != 0 || (news[1].revents != 0 && hasDataSoon(news[0].fd, 0))) {
            const ssize_t count = read(news[0].fd, buffer.data(), buffer.size());
            isOpen = count > 0 || (count < 0 && errno == EINTR);
            isWanted = isWanted &&
                       (count <= 0 || listen({buffer.data(), static_cast<std::size_t>(count)}));
        } else if (std::uint32_t status = 0;
                   news[1].revents != 0 &&
                   read(news[1].fd, &status, sizeof status) == sizeof status) {
            return endBy(static_cast<int>(ntohl(status)), false);
        }
        if (cutShort)
            continue;
        cutShort = !isWanted || progress.isCancelled() ? ProcessEnd::Stopped
                   : isOpen                            ? limits.passedLimit()
                                                       : std::nullopt;
        if (cutShort)
            plead(cutShort == ProcessEnd::TooManyProcesses ? Plea::Kill : Plea::Stop);
    }
    const int status = awaitEnd();
    progress.throwIfCancelled();
    if (status < 0)
        return {ProcessEnd::NotStarted, 0, std::generic_category().message(-status)};
    return cutShort ? ProcessEnd{*cutShort} : endBy(status, m_request.wrappers > 0);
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
