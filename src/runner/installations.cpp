#include "runner/installations.hpp"

#include "disk/whereabouts.hpp"
#include "platform/process.hpp"
#include "support/words.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <map>
#include <mutex>
#include <sstream>
#include <utility>

namespace turtlemaze {

namespace fs = std::filesystem;

namespace {

constexpr std::array partsOfSystem = {"bin",   "sbin",    "lib",     "lib32",
                                      "lib64", "libexec", "include", "share"};
/// Of /etc, which also holds passwords and keys, only what programs need in order to start.
constexpr std::array systemSettings = {"alternatives", "ld.so.",       "localtime",
                                       "java",         "python",       "fonts",
                                       "mono",         "matplotlibrc", "crypto-policies"};

std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
        entries.push_back(entry->path());
    return entries;
}

std::string settingNamed(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool isNamedPython(const fs::path& file) {
    return file.filename().string().starts_with("python");
}

} // namespace

Installations::Installations(fs::path project) : m_project(std::move(project)) {
    // A container's work is often in /usr/src.
    if (liesAtOrBelow(realPathOf(m_project), "/usr")) {
        for (const fs::path prefix : {"/usr", "/usr/local"})
            for (const char* part : partsOfSystem)
                add(prefix / part);
    } else {
        add("/usr");
    }
    for (const char* folder : {"/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"})
        add(folder);
    for (const fs::path& entry : entriesOf("/etc"))
        if (std::ranges::any_of(systemSettings, [&](const char* name) {
                return entry.filename().string().starts_with(name);
            }))
            add(entry);
}

bool Installations::shows(const fs::path& path) const {
    return std::ranges::any_of(m_paths,
                               [&](const fs::path& shown) { return liesAtOrBelow(path, shown); });
}

void Installations::add(const fs::path& path) {
    if (std::error_code ignored; shows(path) || !fs::exists(fs::symlink_status(path, ignored)))
        return;
    std::erase_if(m_paths, [&](const fs::path& shown) { return liesAtOrBelow(shown, path); });
    m_paths.insert(path);
}

// Never the whole of it, which may be ~/.local, or a project with its environment inside.
void Installations::addPrefix(const fs::path& prefix) {
    if (shows(prefix / "lib") || holdsHome(prefix))
        return;
    for (const fs::path& entry : entriesOf(prefix))
        if (const std::string name = entry.filename();
            isOneOf(name, {"bin", "lib", "lib64", "libexec", "include", "conf", "release",
                           "pyvenv.cfg"}) ||
            name.ends_with("-linux-gnu"))
            add(entry);
    addBaseOfEnvironment(prefix);
}

// A virtual environment may hold a copy of its Python, and not a link to it.
void Installations::addBaseOfEnvironment(const fs::path& prefix) {
    constexpr std::string_view key = "home = ";
    std::ifstream settings(prefix / "pyvenv.cfg");
    for (std::string line; std::getline(settings, line);)
        if (line.starts_with(key))
            if (const fs::path home = fs::path(trimmed(line.substr(key.size()))).lexically_normal();
                home.is_absolute() &&
                std::ranges::any_of(entriesOf(home.parent_path() / "lib"), isNamedPython))
                addPrefix(home.parent_path());
}

void Installations::addUsersPackages() {
    fs::path base = settingNamed("PYTHONUSERBASE");
    if (base.empty())
        base = fs::path(settingNamed("HOME")) / ".local";
    if (!base.is_absolute())
        return;
    m_settings.insert("PYTHONUSERBASE=" + base.string());
    for (const fs::path& version : entriesOf(base / "lib"))
        if (isNamedPython(version))
            add(version / "site-packages");
}

void Installations::addPythonPath() {
    std::istringstream folders(settingNamed("PYTHONPATH"));
    for (std::string folder; std::getline(folders, folder, ':');)
        if (fs::path(folder).is_absolute() && !holdsHome(folder) &&
            !liesAtOrBelow(realPathOf(m_project), realPathOf(folder)))
            add(fs::path(folder).lexically_normal());
    if (!folders.str().empty())
        m_settings.insert("PYTHONPATH=" + folders.str());
}

void Installations::addTool(const fs::path& tool) {
    if (!liesAtOrBelow(tool, "/usr/bin") && !liesAtOrBelow(tool, "/bin"))
        m_path.insert(0, tool.parent_path().string() + ':');
    if (isNamedPython(tool))
        addUsersPackages();
    const auto addWithItsOwn = [this](const fs::path& program) {
        if (isInstalled(program))
            addPrefix(program.parent_path().parent_path());
        add(program);
    };
    // It may be a link, to a link, into its installation.
    constexpr int mostLinks = 8;
    std::error_code error;
    fs::path step = tool;
    for (int links = 0; links < mostLinks && fs::is_symlink(step, error); ++links) {
        addWithItsOwn(step);
        step = (step.parent_path() / fs::read_symlink(step, error)).lexically_normal();
    }
    if (realPathOf(step) == realPathOf(tool))
        addWithItsOwn(step);
    addWithItsOwn(realPathOf(tool));
}

std::vector<std::string> Installations::environment() const {
    std::vector<std::string> settings(m_settings.begin(), m_settings.end());
    settings.push_back("PATH=" + m_path);
    return settings;
}

fs::path behindShim(const fs::path& found) {
    if (!isNamedPython(found) ||
        (isNamedPython(realPathOf(found)) && firstLineOfScript(found).empty()))
        return found;
    static std::mutex mutex;
    static std::map<fs::path, fs::path> known;
    const std::lock_guard lock(mutex);
    if (const auto answer = known.find(found); answer != known.end())
        return answer->second;
    std::string printed;
    // Isolated, so that it imports nothing from the folder that it is run in.
    Process({.command = {found, "-I", "-c", "import sys; print('\\n' + sys.executable, end='')"},
             .seconds = 60})
        .run([&](std::string_view more) { return (printed += more).size() < 100'000; }, Progress());
    const std::string told = printed.substr(printed.rfind('\n') + 1);
    const fs::path real = told.starts_with('/') ? findProgram(told) : fs::path();
    return known[found] = real.empty() ? found : real;
}

} // namespace turtlemaze
