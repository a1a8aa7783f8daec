#include "runner/sandbox.hpp"

#include "support/error.hpp"
#include "support/words.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <mutex>
#include <sstream>
#include <utility>

namespace turtlemaze {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t mostDiskBytes = std::size_t{256} << 20;
constexpr std::size_t mostSharedBytes = std::size_t{64} << 20;

constexpr std::array systemFolders = {"/usr",   "/bin",   "/sbin",     "/lib",
                                      "/lib32", "/lib64", "/nix/store"};
/// Of /etc, which also holds passwords and keys, only what programs need in order to start.
constexpr std::array systemSettings = {"alternatives", "ld.so.",       "localtime",
                                       "java",         "python",       "fonts",
                                       "mono",         "matplotlibrc", "crypto-policies"};

bool isOfSystem(const fs::path& path) {
    return std::ranges::any_of(systemFolders, [&](const char* folder) {
        return (path.string() + '/').starts_with(folder + std::string("/"));
    });
}

[[noreturn]] void failToMake(std::string_view cause, std::string_view remedy) {
    throw Error(Diagnostic(
        fmt::format("Nothing was run, because no sandbox can be made here: {}. {}", cause, remedy),
        Remedy::LeaveSandbox));
}

/// What a Python says of itself: its real program, its two prefixes, and the user's own packages.
/// A virtual environment or a version manager leaves no other way to know.
std::vector<std::string> askPython(const fs::path& python, const fs::path& emptyFolder) {
    static std::mutex mutex;
    static std::map<fs::path, std::vector<std::string>> known;
    const std::lock_guard lock(mutex);
    std::vector<std::string>& answers = known[python];
    if (answers.size() == 5)
        return answers;
    std::string printed;
    Process({.command = {python, "-c",
                         "import site, sys; print('', sys.executable, sys.prefix, sys.base_prefix, "
                         "site.getuserbase(), site.getusersitepackages(), sep='\\n@')"},
             .folder = emptyFolder,
             .seconds = 60})
        .run([&](std::string_view more) { return (printed += more).size() < 100'000; }, Progress());
    answers.clear();
    std::istringstream lines(printed);
    for (std::string line; std::getline(lines, line);)
        if (line.starts_with('@'))
            answers.push_back(line.substr(1));
    return answers;
}

} // namespace

Sandbox::Sandbox(const Project& project, fs::path scratch)
    : m_bubblewrap(findProgram("bwrap")), m_scratch(std::move(scratch)),
      m_folder(project.folder()) {
    if (m_bubblewrap.empty())
        failToMake("bubblewrap is not installed",
                   "Install the package bubblewrap, which is for Linux only.");
    project.copyTo(m_scratch / "project");
    std::error_code error;
    for (fs::directory_iterator entry("/etc", error), end; entry != end; entry.increment(error))
        if (std::ranges::any_of(systemSettings, [&](const char* name) {
                return entry->path().filename().string().starts_with(name);
            }))
            m_shown.push_back(entry->path());
}

// Never the whole of it, which may be ~/.local, or a project with its environment inside.
void Sandbox::showInstallation(const fs::path& prefix) {
    const char* home = std::getenv("HOME");
    if (isOfSystem(prefix / "lib") || (home != nullptr && prefix == home))
        return;
    std::error_code error;
    for (fs::directory_iterator entry(prefix, error), end; entry != end; entry.increment(error))
        if (const std::string name = entry->path().filename();
            isOneOf(name,
                    {"bin", "lib", "lib64", "libexec", "include", "conf", "jre", "pyvenv.cfg"}) ||
            name.ends_with("-linux-gnu"))
            m_shown.push_back(entry->path());
}

fs::path Sandbox::showTool(const std::string& name) {
    fs::path tool = findProgram(name);
    if (tool.filename().string().starts_with("python")) {
        if (const std::vector<std::string> told = askPython(tool, m_scratch); told.size() == 5) {
            tool = told[0];
            showInstallation(told[1]);
            showInstallation(told[2]);
            m_environment.push_back("PYTHONUSERBASE=" + told[3]);
            m_shown.emplace_back(told[4]);
        }
    }
    // It may be a link, to a link, into its installation.
    std::error_code error;
    fs::path step = tool;
    for (int links = 0; links < 8 && !step.empty(); ++links) {
        if (isInstalled(step))
            showInstallation(step.parent_path().parent_path());
        if (!isOfSystem(step) && !step.string().starts_with("/etc/") &&
            std::ranges::count(m_shown, step.parent_path()) == 0)
            m_shown.push_back(step);
        step = fs::is_symlink(step, error)
                   ? (step.parent_path() / fs::read_symlink(step, error)).lexically_normal()
                   : fs::path();
    }
    if (!tool.empty() && !isOfSystem(tool))
        m_path.insert(0, tool.parent_path().string() + ':');
    return tool;
}

ProcessRequest Sandbox::enclose(ProcessRequest request, const fs::path& writable) const {
    std::vector<std::string> words = {m_bubblewrap,
                                      "--unshare-all",
                                      "--unshare-user",
                                      "--disable-userns",
                                      "--cap-drop",
                                      "ALL",
                                      "--die-with-parent",
                                      "--hostname",
                                      "sandbox",
                                      "--size",
                                      std::to_string(mostDiskBytes),
                                      "--tmpfs",
                                      "/"};
    const auto add = [&](std::initializer_list<std::string> more) {
        words.insert(words.end(), more);
    };
    add({"--proc", "/proc", "--dev", "/dev", "--size", std::to_string(mostSharedBytes), "--tmpfs",
         "/dev/shm", "--remount-ro", "/dev", "--dir", "/tmp"});
    for (const char* folder : systemFolders) {
        if (std::error_code error; fs::is_symlink(folder, error))
            add({"--symlink", fs::read_symlink(folder, error), folder});
        else
            add({"--ro-bind-try", folder, folder});
    }
    if (isOfSystem(m_folder))
        add({"--size", std::to_string(mostDiskBytes), "--tmpfs", m_folder});
    for (const fs::path& shown : m_shown)
        add({"--ro-bind-try", shown, shown});
    add({"--ro-bind", m_scratch, m_scratch});
    if (!writable.empty())
        add({"--bind", writable, writable});
    // The project is copied to where it lies outside, so that its paths mean the same.
    add({"--chdir", "/", "/bin/sh", "-c", R"(cp -RP "$0"/. / && cd "$1" && shift && exec "$@")",
         m_scratch / "project", request.folder.empty() ? m_folder : request.folder});
    request.command.insert(request.command.begin(), words.begin(), words.end());
    request.folder = "/";
    request.environment.insert(request.environment.end(), m_environment.begin(),
                               m_environment.end());
    std::erase_if(request.environment,
                  [](const std::string& setting) { return setting.starts_with("TMPDIR="); });
    request.environment.insert(request.environment.end(),
                               {"PATH=" + m_path, "HOME=/tmp", "TMPDIR=/tmp", "LANG=C.UTF-8"});
    request.getsOurEnvironment = false;
    request.largestFile = mostDiskBytes;
    request.wrappers = 2; // bubblewrap, and the first process inside
    return request;
}

void Sandbox::requireMade(const ProcessEnd& end, std::string_view output) {
    constexpr std::string_view sign = "bwrap: ";
    if (end.kind != ProcessEnd::Exited || end.status != 1 || !output.starts_with(sign))
        return;
    // A program can print the same, so an empty sandbox is tried.
    std::string printed;
    const ProcessEnd plain =
        Process({.command = {findProgram("bwrap"), "--unshare-all", "--unshare-user",
                             "--disable-userns", "--ro-bind", "/", "/", "--proc", "/proc", "--size",
                             "4096", "--tmpfs", "/tmp", "true"}})
            .run([&](std::string_view more) { return (printed += more).size() < 10'000; },
                 Progress());
    if (plain.kind == ProcessEnd::Exited && plain.status == 0)
        return;
    const std::string_view cause =
        output.substr(sign.size(), std::min<std::size_t>(output.find('\n'), 200) - sign.size());
    failToMake(fmt::format("bubblewrap says \"{}\"", printable(cause)),
               cause.starts_with("Unknown option")
                   ? "Install bubblewrap 0.8 or later."
                   : "Allow user namespaces: on Ubuntu by the profile bwrap-userns-restrict of the "
                     "package apparmor-profiles, and in a "
                     "container by its security options.");
}

} // namespace turtlemaze
