#include "platform/files.hpp"
#include "support/error.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace turtlemaze {

namespace {

namespace fs = std::filesystem;

[[noreturn]] void failToWrite(const fs::path& path) {
    const std::string_view wayOut = errno == ENOENT ? "Create its folder first"
                                    : errno == ENOSPC || errno == EDQUOT
                                        ? "Choose another place, or make room"
                                        : "Choose another place";
    throw Error("{}: Cannot write it: {}. {}.", path.string(), systemReason(), wayOut);
}

/// Our own open file, if `path` is a name for one, such as /dev/fd/1.
std::optional<int> descriptorNamed(const fs::path& path) {
    std::error_code ignored;
    const std::optional<std::int64_t> number = parseInteger(path.filename().string());
    if (!number || !fs::equivalent(path.parent_path(), "/dev/fd", ignored))
        return std::nullopt;
    return static_cast<int>(*number);
}

/// Where the links that begin at `path` end, whether anything is there or not.
fs::path throughLinks(fs::path path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    for (int links = 0; links < mostLinks && !descriptorNamed(path) && fs::is_symlink(path, error);
         ++links)
        path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}

} // namespace

/// Holds back the signals that would end the program, while a temporary name exists.
class HeldSignals {
public:
    HeldSignals() {
        sigset_t held;
        sigemptyset(&held);
        for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ})
            sigaddset(&held, number);
        pthread_sigmask(SIG_BLOCK, &held, &m_before);
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &m_before, nullptr); }

private:
    sigset_t m_before{};
};

struct StagedFile::State {
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    explicit State(const fs::path& path) : name(path), target(throughLinks(path)) {}
    ~State() {
        close(descriptor);
        if (!temporary.empty())
            unlink(temporary.c_str());
    }

    /// Tries names beside the target until `take` succeeds with one, or fails for another reason.
    template <typename Take>
    void takeTemporaryName(Take take) {
        held.emplace();
        for (int attempt = 0; temporary.empty(); ++attempt) {
            const fs::path tried =
                target.parent_path() / fmt::format(".turtlemaze-{}-{}", getpid(), attempt);
            if (take(tried.c_str()))
                temporary = tried;
            else if (errno != EEXIST)
                failToWrite(name);
        }
    }

    // A file with no name yet leaves nothing behind, however the program ends.
    void openBeside() {
#ifdef O_TMPFILE
        if (access("/proc/self/fd", F_OK) == 0)
            descriptor =
                open((target.parent_path() / ".").c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
#endif
        if (descriptor < 0)
            takeTemporaryName([&](const char* tried) {
                return (descriptor = open(tried, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) >=
                       0;
            });
    }

    void write(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
            if (written < 0 && errno != EINTR)
                failToWrite(name);
            bytes.remove_prefix(std::max<ssize_t>(written, 0));
        }
    }

    std::optional<HeldSignals> held; // first, so that it outlasts the temporary name
    fs::path name;
    fs::path target;
    fs::path temporary;
    int descriptor = -1;
    std::optional<std::string_view> forStream; ///< what a device or pipe is still to get
};

StagedFile::StagedFile(const fs::path& path, std::string_view bytes)
    : m_state(std::make_unique<State>(path)) {
    State& state = *m_state;
    struct stat existing {};
    const bool exists = stat(path.c_str(), &existing) == 0;
    if (const std::optional<int> own = descriptorNamed(state.target);
        own || (exists && !S_ISREG(existing.st_mode))) {
        // These must not be replaced by a file.
        state.descriptor =
            own ? fcntl(*own, F_DUPFD_CLOEXEC, 0) : open(path.c_str(), O_WRONLY | O_CLOEXEC);
        state.forStream = bytes;
        if (state.descriptor < 0)
            failToWrite(path);
        return;
    }
    if (exists ? access(path.c_str(), W_OK) != 0 : errno != ENOENT)
        failToWrite(path);
    state.openBeside();
    if (exists) {
        // Only root may give a file away, but anyone may keep a group that they are in.
        [[maybe_unused]] const bool isKept =
            fchown(state.descriptor, existing.st_uid, existing.st_gid) == 0 ||
            fchown(state.descriptor, -1, existing.st_gid) == 0;
        fchmod(state.descriptor, existing.st_mode & 0777);
    }
    state.write(bytes);
    if (fsync(state.descriptor) != 0)
        failToWrite(path);
}

StagedFile::~StagedFile() = default;

void StagedFile::keep() {
    State& state = *m_state;
    if (state.forStream)
        return state.write(*state.forStream);
    if (state.temporary.empty())
        state.takeTemporaryName([&](const char* tried) {
            return linkat(AT_FDCWD, fmt::format("/proc/self/fd/{}", state.descriptor).c_str(),
                          AT_FDCWD, tried, AT_SYMLINK_FOLLOW) == 0;
        });
    if (rename(state.temporary.c_str(), state.target.c_str()) != 0)
        failToWrite(state.name);
    state.temporary.clear();
}

void writeAtomically(const std::filesystem::path& path, std::string_view bytes) {
    StagedFile(path, bytes).keep();
}

} // namespace turtlemaze
