#include "disk/project.hpp"

#include "debugger/source/tokens.hpp"
#include "disk/programs.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace turtlemaze {

namespace fs = std::filesystem;

namespace {

fs::path resolved(const fs::path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(path, ignored);
}

bool liesIn(const fs::path& file, const fs::path& folder) {
    const fs::path way = file.lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

bool isFile(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

/// What is in and below `folder`, but for hidden files and installed packages, up to so many.
std::vector<fs::path> filesBelow(const fs::path& folder, std::size_t most) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; entry != end && most > 0;
         entry.increment(error), --most) {
        const std::string name = entry->path().filename();
        if (name.starts_with('.') || isOneOf(name, {"__pycache__", "node_modules"}) ||
            isFile(entry->path() / "pyvenv.cfg"))
            entry.disable_recursion_pending();
        else if (isFile(entry->path()))
            files.push_back(entry->path());
    }
    return files;
}

bool holdsHome(const fs::path& folder) {
    const char* home = std::getenv("HOME");
    return !folder.has_relative_path() ||
           (home != nullptr && liesIn(resolved(home), resolved(folder)));
}

/// Whether all sorts of things are kept there, and not one program's.
bool isCatchAll(const fs::path& folder) {
    constexpr int many = 100;
    std::error_code error;
    int count = 0;
    for (fs::directory_iterator entry(folder, error), end; entry != end && count <= many;
         entry.increment(error))
        ++count;
    return count > many || holdsHome(folder) ||
           isOneOf(lowercase(folder.filename().string()),
                   {"downloads", "desktop", "documents", "tmp"});
}

std::vector<Tokens> tokensOf(const fs::path& file) {
    return tokensByLine(sourceIn(file), languageOfName(file.string()) == Program::Python);
}

std::set<std::string> literalsIn(const std::vector<Tokens>& lines) {
    std::set<std::string> literals;
    for (const Tokens& line : lines)
        for (const std::string& token : line)
            if (token.size() > 2 && token.size() < 200 && token.front() == '\'')
                literals.insert(token.substr(1, token.size() - 2));
    return literals;
}

/// The modules that a line may import. `from a import b` gives a and a.b.
std::vector<std::string> importsIn(const Tokens& line) {
    const auto keyword = std::ranges::find(line, "import");
    if (keyword == line.end())
        return {};
    std::string package;
    if (const auto from = std::find(line.begin(), keyword, "from"); from != keyword)
        std::for_each(from + 1, keyword, [&](const std::string& token) { package += token; });
    const std::string prefix = package.empty() || package.ends_with('.') ? package : package + '.';
    std::vector<std::string> modules = {package, prefix};
    for (auto token = keyword + 1; token < line.end(); token += *token == "as" ? 2 : 1) {
        if (*token == ",")
            modules.push_back(prefix);
        else if (*token != "as" && (isName(*token) || *token == "."))
            modules.back() += *token;
    }
    return modules;
}

} // namespace

bool isInstalled(const fs::path& program) {
    std::error_code ignored;
    return program.parent_path().filename() == "bin" &&
           fs::is_directory(program.parent_path().parent_path() / "lib", ignored);
}

Project::Project(const Program& program, const std::string& confinedTo)
    : m_folder(program.file.empty() ? fs::current_path() : fs::path(program.file).parent_path()),
      m_confinedTo(confinedTo.empty() ? fs::path() : resolved(confinedTo)) {
    if (program.language == Program::Command) {
        addCommand(program.command);
    } else if (std::error_code ignored; fs::is_symlink(program.file, ignored)) {
        m_link = program.file;
        addNamedByUser(resolved(program.file));
    } else {
        addNamedByUser(program.file);
    }
    constexpr std::uintmax_t largestUnnamed = 1 << 20;
    for (const fs::path& file :
         confinedTo.empty() ? std::vector<fs::path>() : filesBelow(confinedTo, 300))
        if (std::error_code ignored;
            fs::file_size(file, ignored) < largestUnnamed && m_bytes < 16 * largestUnnamed)
            take(file);
}

bool Project::holds(const fs::path& file) const {
    return (!file.empty() && file == m_link) ||
           std::ranges::count(m_files, file.lexically_normal()) > 0;
}

void Project::add(const fs::path& file) {
    constexpr std::size_t mostFiles = 1000;
    constexpr std::uintmax_t mostBytes = 128 << 20;
    std::error_code ignored;
    m_bytes += fs::file_size(m_files.emplace_back(file.lexically_normal()), ignored);
    if (m_files.size() > mostFiles || m_bytes > mostBytes)
        throw Error(
            "{}: This program has over {} files or {} MiB, which is more than the sandbox takes. "
            "Put what it needs into a folder of its own.",
            m_files.front().string(), grouped(mostFiles), mostBytes >> 20U);
    if (languageOfName(file.string()) == Program::Python)
        followImports(file);
    else if (isNameOfSource(file.string()) && !languageOfName(file.string()))
        takeNamedSources(file);
}

void Project::addNamedByUser(const fs::path& file) {
    m_homes.push_back(resolved(file.parent_path()));
    m_importRoots.push_back(file.parent_path());
    if (!holds(file))
        add(file);
}

// The user typed these, so whatever file they name is meant. A class of Java's goes by its name.
void Project::addCommand(const std::vector<std::string>& words) {
    std::vector<fs::path> places = {m_folder};
    std::set<std::string> pieces(words.begin(), words.end());
    for (const std::string& word : words)
        for (std::size_t from = 0, end = 0; from < word.size(); from = end + 1)
            pieces.insert(word.substr(
                from,
                (end = std::min(word.find_first_of(" ;:&|<>'\"=", from), word.size())) - from));
    for (const std::string& piece : pieces) {
        const fs::path path = (m_folder / piece.substr(0, 1000)).lexically_normal();
        const bool isOfSystem =
            path.has_relative_path() &&
            isOneOf(path.relative_path().begin()->string(), {"usr", "bin", "dev", "proc"}) &&
            !isNameOfSource(piece);
        if (piece.empty() || isOfSystem)
            continue;
        if (std::error_code ignored; fs::is_directory(path, ignored))
            places.push_back(path);
        else if (isFile(path) && !(piece == words.front() && isInstalled(path)))
            addNamedByUser(path);
    }
    for (const fs::path& place : places)
        if (std::ranges::any_of(words, [&](std::string name) {
                std::ranges::replace(name, '.', '/');
                return isFile(place / (name + ".class"));
            }))
            for (const fs::path& file : filesBelow(place, 2000))
                if (file.extension() == ".class" && !holds(file))
                    add(file);
}

bool Project::take(const fs::path& file) {
    const fs::path real = resolved(file);
    const auto isNear = [&](const fs::path& home) {
        const fs::path above = home.parent_path();
        return liesIn(real, home) ||
               (!isCatchAll(above) &&
                (real.parent_path() == above || liesIn(real, above / "include") ||
                 liesIn(real, above / "src") || liesIn(real, above / "lib")));
    };
    if (holds(file))
        return true;
    if (!isFile(file) ||
        real.string().find("/.", m_homes.empty() ? 0 : m_homes.front().string().size()) !=
            std::string::npos ||
        !(m_confinedTo.empty() ? std::ranges::any_of(m_homes, isNear) : liesIn(real, m_confinedTo)))
        return false;
    add(file);
    return true;
}

void Project::takeModule(const fs::path& root, const std::string& dotted) {
    fs::path place = root;
    for (std::size_t from = 0, end = 0; from < dotted.size(); from = end + 1) {
        end = std::min(dotted.find('.', from), dotted.size());
        if (end == from) { // a leading dot: the first is this folder
            place = from == 0 ? place : place.parent_path();
            continue;
        }
        place /= dotted.substr(from, end - from);
        take(place.string() + ".py");
        take(place / "__init__.py");
    }
}

void Project::followImports(const fs::path& file) {
    const std::vector<Tokens> lines = tokensOf(file);
    const std::string source = sourceIn(file);
    const auto mentions = [&](const char* words) {
        return source.find(words) != std::string::npos;
    };
    std::vector<std::string> modules;
    for (const Tokens& line : lines)
        std::ranges::move(importsIn(line), std::back_inserter(modules));
    if (mentions("sys.path"))
        m_importRoots.push_back(file.parent_path().parent_path());
    for (const std::string& literal : literalsIn(lines)) {
        if (mentions("import_module") || mentions("__import__"))
            modules.push_back(literal);
        for (const fs::path& from : {file.parent_path(), file.parent_path().parent_path()})
            if (std::error_code ignored;
                mentions("sys.path") && fs::is_directory(from / literal, ignored))
                m_importRoots.push_back(from / literal);
    }
    for (const std::string& module : modules) {
        for (const fs::path& root :
             module.starts_with('.') ? std::vector{file.parent_path()} : std::vector(m_importRoots))
            takeModule(root, module);
        // An editor runs a program from its project's root.
        for (fs::path above = file.parent_path(); !holdsHome(above); above = above.parent_path()) {
            if (above.filename() == module.substr(0, module.find('.')) && !isCatchAll(above)) {
                m_homes.push_back(resolved(above));
                takeModule(above.parent_path(), module);
            }
        }
    }
}

// In other languages a file goes by its name, as a class or in quotes.
void Project::takeNamedSources(const fs::path& file) {
    const std::vector<Tokens> lines = tokensOf(file);
    std::set<std::string> names = literalsIn(lines);
    for (const Tokens& line : lines)
        std::ranges::copy_if(line, std::inserter(names, names.end()), isName);
    for (const std::string& name : names)
        for (const std::string& ending : {std::string(), file.extension().string()})
            if (isNameOfSource(name + ending) && !languageOfName(name + ending))
                take(file.parent_path() / (name + ending));
}

void Project::takeData() {
    if (isCatchAll(m_folder))
        return;
    for (const fs::path& source : std::vector(m_files)) {
        for (const std::string& name : isNameOfSource(source.string())
                                           ? literalsIn(tokensOf(source))
                                           : std::set<std::string>()) {
            const fs::path path = (m_folder / name).lexically_normal();
            if (name.starts_with('.') && !name.starts_with("./"))
                continue;
            for (const fs::path& file : isFile(path)            ? std::vector{path}
                                        : path == m_folder / "" ? std::vector<fs::path>()
                                                                : filesBelow(path, 100))
                if (!isNameOfSource(file.string()) && liesIn(resolved(file), resolved(m_folder)))
                    take(file);
        }
    }
}

void Project::copyTo(const fs::path& root) const {
    try {
        fs::create_directories(root / m_folder.relative_path());
        for (const fs::path& file : m_files) {
            fs::create_directories(root / file.parent_path().relative_path());
            fs::copy_file(file, root / file.relative_path());
            fs::permissions(root / file.relative_path(), fs::perms::owner_write,
                            fs::perm_options::add);
        }
        if (!m_link.empty())
            fs::create_symlink(m_files.front(), root / m_link.relative_path());
    } catch (const fs::filesystem_error& failure) {
        throw Error("{}: Cannot copy this for the sandbox: {}.", failure.path1().string(),
                    failure.code().message());
    }
}

} // namespace turtlemaze
