#include "runner/cpp_build.hpp"

#include "disk/programs.hpp"
#include "platform/process.hpp"
#include "trace/text_lines.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <sstream>
#include <tuple>
#include <utility>

namespace turtlemaze {

namespace fs = std::filesystem;

static std::vector<std::string> wordsIn(std::string_view text) {
    std::istringstream stream{std::string(text)};
    return {std::istream_iterator<std::string>(stream), {}};
}

static bool isOfCpp(const fs::path& file) {
    return isOneOf(
        lowercase(file.extension().string()),
        {".h", ".hh", ".hpp", ".hxx", ".inl", ".tpp", ".inc", ".c", ".cc", ".cpp", ".cxx"});
}

Fault placeIn(std::string_view line) {
    for (std::size_t colon = line.find(':'); colon != std::string_view::npos;
         colon = line.find(':', colon + 1)) {
        const std::string_view rest = line.substr(colon + 1);
        if (const auto number = parseInteger(rest.substr(0, rest.find_first_of(": ,)"))))
            return {.file = std::string(line.substr(0, colon)), .line = static_cast<int>(*number)};
    }
    return {};
}

CppBuild::CppBuild(const fs::path& main, Workshop& workshop)
    : m_workshop(workshop),
      m_scratch(workshop.scratch().path()), m_folders{main.parent_path(),
                                                      main.parent_path() / "include",
                                                      main.parent_path() / "src"} {
    follow(main, true);
}

// Whatever the case of its name, as on the Windows and Macs that students write on.
std::optional<fs::path> CppBuild::find(const fs::path& name) const {
    std::error_code error;
    for (const fs::path& folder : m_folders) {
        if (fs::is_regular_file(folder / name, error))
            return (folder / name).lexically_normal();
        for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
            if (lowercase(entry->path().filename().string()) == lowercase(name.string()) &&
                name.has_extension())
                return entry->path();
    }
    return std::nullopt;
}

void CppBuild::follow(const fs::path& file, bool isCompiled) {
    if (!isCompiled)
        std::erase(m_compiled, file); // some include a .cpp file, and it must not be built twice
    if (std::ranges::count(m_sources, file) > 0)
        return;
    m_sources.push_back(file);
    if (isCompiled)
        m_compiled.push_back(file);
    const std::string source = sourceIn(file);
    forEachLine(source, [&](const TraceLine& line) {
        const std::string_view text = trimmed(line.rest());
        const std::size_t opening = text.find_first_of("\"<");
        if (!text.starts_with('#') || !trimmed(text.substr(1)).starts_with("include") ||
            opening == std::string_view::npos)
            return;
        const fs::path name =
            text.substr(opening + 1, text.find_first_of("\">", opening + 1) - opening - 1);
        const std::optional<fs::path> included = name.has_extension() ? find(name) : std::nullopt;
        if (!included || name == "turtlemaze.hpp" || !isOfCpp(*included) ||
            !m_workshop.project().take(*included))
            return;
        if (std::error_code ignored; included->filename() != name.filename())
            fs::create_symlink(*included, m_scratch / name.filename(), ignored);
        follow(*included, false);
        for (const char* extension : {".cpp", ".cc"})
            if (const std::optional<fs::path> body =
                    find(fs::path(name).replace_extension(extension));
                body && m_workshop.project().take(*body))
                follow(*body, true);
    });
}

bool CppBuild::isStudents(const fs::path& file) const {
    return std::ranges::any_of(m_sources, [&](const fs::path& source) {
        std::error_code ignored;
        return fs::equivalent(source, file, ignored);
    });
}

std::optional<Fault> CppBuild::build(const Progress& progress) const {
    const char* chosen = std::getenv("CXX");
    std::vector<std::string> command = wordsIn(chosen != nullptr ? chosen : "");
    if (command.empty())
        command = {"c++"};
    const std::optional<std::string> compiler = m_workshop.tool(command.front());
    if (!compiler)
        return Fault{
            .words = fmt::format(
                "There is no C++ compiler called '{}'. Install g++ or clang, or name one in CXX.",
                command.front()),
            .isOfSurroundings = true};
    command.front() = *compiler;
    const fs::path built = executable().parent_path();
    fs::create_directory(built);
    // Permissive, since a course's older compiler let more through.
    command.insert(command.end(),
                   {"-std=gnu++17", "-g1", "-w", "-fpermissive", "-pthread", "-o", executable()});
    for (const fs::path& folder : m_folders)
        command.insert(command.end(), {"-idirafter", folder.string()});
    command.insert(command.end(), {"-I", m_scratch, m_scratch / "watcher.cpp"});
    command.insert(command.end(), m_compiled.begin(), m_compiled.end());
    command.emplace_back("-ldl");

    auto [end, printed] = m_workshop.useTool(command, built, progress);
    if (end.status != 0 && lowercase(printed).find("++20") != std::string::npos) {
        *std::ranges::find(command, "-std=gnu++17") = "-std=gnu++20";
        std::tie(end, printed) = m_workshop.useTool(command, built, progress);
    }
    if (end.kind == ProcessEnd::Exited && end.status == 0)
        return std::nullopt;

    // An error within a library's header comes with the student's line that led to it.
    Fault fault{.words = "The compiler stopped without naming an error."};
    bool hasError = false;
    forEachLine(printed, [&](const TraceLine& line) {
        const std::string_view text = line.rest();
        if (const Fault place = placeIn(text);
            (!hasError || fault.line == 0) && isStudents(place.file))
            std::tie(fault.file, fault.line) = std::tie(place.file, place.line);
        const std::size_t error = std::min(text.find("error: "), text.find("undefined reference"));
        if (error != std::string_view::npos && !std::exchange(hasError, true))
            fault.words = text.substr(error, 300);
    });
    return fault;
}

void CppBuild::locate(std::string_view frames, Fault& fault, const Progress& progress) const {
    constexpr std::int64_t fullBacktrace = 256;
    std::vector<std::string> words = wordsIn(frames);
    if (words.size() < 2 || frames.find_first_not_of("0123456789abcdef ") != std::string_view::npos)
        return;
    fault.isTooDeep = parseInteger(words.front()) == fullBacktrace;
    words.front() = executable();
    words.insert(words.begin(), {"addr2line", "-e"});
    forEachLine(m_workshop.useTool(words, {}, progress).second, [&](const TraceLine& line) {
        if (const Fault place = placeIn(line.rest());
            (fault.line == 0 || fault.isTooDeep) && isStudents(place.file))
            std::tie(fault.file, fault.line) = std::tie(place.file, place.line);
    });
}

} // namespace turtlemaze
