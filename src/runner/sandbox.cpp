#include "runner/sandbox.hpp"

#include "disk/whereabouts.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <algorithm>
#include <utility>

namespace turtlemaze {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t mostDiskBytes = std::size_t{256} << 20;
constexpr std::size_t mostSharedBytes = std::size_t{64} << 20;

[[noreturn]] void failToMake(std::string_view cause, std::string_view remedy) {
    throw Error(Diagnostic(
        fmt::format("Nothing was run, because no sandbox can be made here: {}. {}", cause, remedy),
        Remedy::LeaveSandbox));
}

std::string_view remedyForRefusal(std::string_view complaint) {
    const auto says = [&](std::string_view words) {
        return complaint.find(words) != std::string_view::npos;
    };
    if (says("Unknown option"))
        return "Install bubblewrap 0.8 or later.";
    if (says("uid map") || says("RTM_NEWADDR"))
        return "On Ubuntu that is AppArmor's rule: give /usr/bin/bwrap a profile that allows "
               "userns, as the manual's page sandbox.md shows.";
    if (says("namespace"))
        return "Allow user namespaces: in a container by starting it with --privileged, and "
               "elsewhere by the sysctl user.max_user_namespaces or "
               "kernel.unprivileged_userns_clone.";
    if (says("Operation not permitted") || says("Permission denied"))
        return "If this is a container, start it with --privileged.";
    return "The manual's page sandbox.md says what a sandbox needs.";
}

/// For sh, with the copy of the project, the folder to run in, and the command. The project is put
/// where it lies outside, so that its paths mean the same.
std::string openingScript() {
    // Just over what is watched for, and so only for forks that outrun the watch. Shells differ in
    // the letter.
    const std::string limit = countsProcessesBySandbox()
                                  ? fmt::format("{{ ulimit -u {0} || ulimit -p {0}; }} 2>&-; ",
                                                ProcessRequest::mostThreads + 24)
                                  : "";
    return limit + fmt::format(R"(cp -RP "$0"/. / && cd "$1" && shift && unset OLDPWD && )"
                               R"(echo >&{0} && trap 'echo >&{0}' EXIT && {{ exec "$@"; }} {0}>&-)",
                               ProcessRequest::newsDescriptor);
}

} // namespace

Sandbox::Sandbox(const Project& project, const Installations& shown, fs::path scratch)
    : m_bubblewrap(findProgram("bwrap")), m_shown(shown), m_scratch(std::move(scratch)),
      m_folder(project.folder()) {
    if (m_bubblewrap.empty())
        failToMake("bubblewrap is not installed",
                   "Install the package bubblewrap, which is for Linux only.");
    project.copyTo(m_scratch / "project", [&](const fs::path& file) { return !shown.shows(file); });
}

ProcessRequest Sandbox::enclose(ProcessRequest request, const fs::path& writable) const {
    std::vector<std::string> words = {m_bubblewrap};
    const auto add = [&](std::initializer_list<std::string> more) {
        words.insert(words.end(), more);
    };
    // The supervisor has begun a new session, so there is no terminal to type into.
    add({"--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent"});
    add({"--cap-drop", "ALL", "--hostname", "sandbox"});
    add({"--seccomp", std::to_string(ProcessRequest::filterDescriptor)});
    add({"--size", std::to_string(mostDiskBytes), "--tmpfs", "/", "--dir", "/tmp"});
    // Root could change the kernel's settings there, even with no capabilities.
    add({"--proc", "/proc", "--remount-ro", "/proc"});
    add({"--dev", "/dev", "--size", std::to_string(mostSharedBytes), "--tmpfs", "/dev/shm"});
    add({"--remount-ro", "/dev"});
    for (const fs::path& shown : m_shown.paths()) {
        if (std::error_code error; fs::is_symlink(shown, error) && !liesAtOrBelow(shown, "/etc"))
            add({"--symlink", fs::read_symlink(shown, error), shown});
        else
            add({"--ro-bind-try", shown, shown});
    }
    add({"--ro-bind", m_scratch, m_scratch});
    if (!writable.empty())
        add({"--bind", writable, writable});
    add({"--chdir", "/", "/bin/sh", "-c", openingScript(), m_scratch / "project",
         request.folder.empty() ? m_folder : request.folder});
    request.command.insert(request.command.begin(), words.begin(), words.end());
    request.folder = "/";
    std::erase_if(request.environment,
                  [](const std::string& setting) { return setting.starts_with("TMPDIR="); });
    std::ranges::move(m_shown.environment(), std::back_inserter(request.environment));
    request.environment.insert(request.environment.end(),
                               {"HOME=/tmp", "TMPDIR=/tmp", "USER=student", "LANG=C.UTF-8"});
    request.getsOurEnvironment = false;
    request.largestFile = mostDiskBytes;
    request.isEnclosed = true;
    return request;
}

void Sandbox::requireMade(const ProcessEnd& end, std::string_view output) {
    if (!end.lacksSandbox)
        return;
    constexpr std::size_t longestComplaint = 300;
    std::string_view complaint =
        trimmed(output.substr(0, std::min(output.find('\n'), longestComplaint)));
    if (complaint.empty())
        complaint = end.reason;
    failToMake(complaint.empty() ? "bubblewrap ended without a word"
                                 : fmt::format("\"{}\"", printable(complaint)),
               remedyForRefusal(complaint));
}

} // namespace turtlemaze
