#include "disk/project.hpp"

#include "debugger/source/tokens.hpp"
#include "disk/programs.hpp"
#include "disk/whereabouts.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <algorithm>

namespace turtlemaze {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t mostProjectFiles = 1000;
constexpr std::uintmax_t mostProjectBytes = 128 << 20;

bool isFile(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

/// What is in and below `folder`, but for hidden files and installed packages, up to so many.
std::vector<fs::path> filesBelow(const fs::path& folder, std::size_t most) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         entry != end && most > 0; entry.increment(error), --most) {
        const std::string name = entry->path().filename();
        if (name.starts_with('.') || isOneOf(name, {"__pycache__", "node_modules"}) ||
            isFile(entry->path() / "pyvenv.cfg"))
            entry.disable_recursion_pending();
        else if (isFile(entry->path()))
            files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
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

/// Whether the way from `folder` to it passes a hidden name, where keys and settings are kept.
bool isHiddenFrom(const fs::path& folder, const fs::path& file) {
    return std::ranges::any_of(file.lexically_relative(folder), [](const fs::path& name) {
        return name != ".." && name.string().starts_with('.');
    });
}

fs::path folderToRunIn(const Program& program, const std::string& confinedTo) {
    if (!program.file.empty())
        return fs::path(program.file).parent_path();
    return confinedTo.empty() || liesAtOrBelow(fs::current_path(), realPathOf(confinedTo))
               ? fs::current_path()
               : realPathOf(confinedTo);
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

Project::Project(const Program& program, const std::string& confinedTo)
    : m_folder(folderToRunIn(program, confinedTo)),
      m_confinedTo(confinedTo.empty() ? fs::path() : realPathOf(confinedTo)) {
    if (program.language == Program::Command) {
        addCommand(program.command);
    } else if (isConfined() && !liesAtOrBelow(realPathOf(program.file), m_confinedTo)) {
        throw Error("{}: This leads out of the student's folder, so it is not run.", program.file);
    } else if (std::error_code ignored; fs::is_symlink(program.file, ignored)) {
        m_link = program.file;
        addNamedByUser(realPathOf(program.file));
    } else {
        addNamedByUser(program.file);
    }
    if (!isConfined())
        return;
    constexpr std::uintmax_t largestUnnamed = 1 << 20;
    for (const fs::path& file : filesBelow(fs::absolute(confinedTo), 300))
        if (std::error_code ignored;
            fs::file_size(file, ignored) < largestUnnamed && m_bytes < 16 * largestUnnamed)
            take(file);
}

bool Project::holds(const fs::path& file) const {
    return (!file.empty() && file == m_link) ||
           std::ranges::count(m_files, file.lexically_normal()) > 0;
}

bool Project::isInConfinement(const fs::path& file) const {
    for (fs::path above = file; isConfined() && above.has_relative_path();
         above = above.parent_path())
        if (liesAtOrBelow(realPathOf(above), m_confinedTo))
            return true;
    return false;
}

bool Project::isTooLarge() const {
    return m_files.size() > mostProjectFiles || m_bytes > mostProjectBytes;
}

void Project::add(const fs::path& file) {
    std::error_code ignored;
    m_bytes += fs::file_size(m_files.emplace_back(file), ignored);
    if (isTooLarge())
        return;
    if (languageOfName(file.string()) == Program::Python)
        followImports(file);
    else if (isNameOfSource(file.string()) && !languageOfName(file.string()))
        takeNamedSources(file);
}

void Project::addNamedByUser(const fs::path& file) {
    if (isConfined() && !liesAtOrBelow(realPathOf(file), m_confinedTo))
        return;
    m_homes.insert(realPathOf(file.parent_path()));
    m_importRoots.insert(file.parent_path());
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
        takeClasses(place, pieces);
    if (const auto flag = std::ranges::find(words, "-m"); words.end() - flag > 1) {
        m_homes.insert(realPathOf(m_folder));
        m_importRoots.insert(m_folder);
        takeModule(m_folder, flag[1] + ".__main__");
    }
}

void Project::takeClasses(const fs::path& place, const std::set<std::string>& names) {
    for (std::string name : names) {
        std::ranges::replace(name, '.', '/');
        if (name.empty() || name.starts_with('/'))
            continue;
        if (const fs::path source = (place / (name + ".java")).lexically_normal(); isFile(source))
            addNamedByUser(source);
        if (!isFile(place / (name + ".class")))
            continue;
        m_homes.insert(realPathOf(place));
        for (const fs::path& file : filesBelow(place, 2000))
            if (file.extension() == ".class")
                take(file);
    }
}

bool Project::mayBeOwn(const fs::path& real) const {
    if (isConfined())
        return liesAtOrBelow(real, m_confinedTo) && !isHiddenFrom(m_confinedTo, real);
    return std::ranges::any_of(m_homes, [&](const fs::path& home) {
        const fs::path above = home.parent_path();
        return !isHiddenFrom(home, real) &&
               (liesAtOrBelow(real, home) ||
                ((real.parent_path() == above || liesAtOrBelow(real, above / "include") ||
                  liesAtOrBelow(real, above / "src") || liesAtOrBelow(real, above / "lib")) &&
                 !isCatchAll(above)));
    });
}

bool Project::take(const fs::path& file) {
    // What is checked must be what is copied, and a link before a ".." would make them differ.
    const fs::path plain = file.lexically_normal();
    if (!isFile(plain))
        return false;
    if (holds(plain))
        return true;
    if (!mayBeOwn(realPathOf(plain)))
        return false;
    add(plain);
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
        m_importRoots.insert(file.parent_path().parent_path());
    for (const std::string& literal : literalsIn(lines)) {
        if (mentions("import_module") || mentions("__import__"))
            modules.push_back(literal);
        for (const fs::path& from : {file.parent_path(), file.parent_path().parent_path()})
            if (std::error_code ignored;
                mentions("sys.path") && fs::is_directory(from / literal, ignored))
                m_importRoots.insert((from / literal).lexically_normal());
    }
    for (const std::string& module : modules) {
        for (const fs::path& root :
             module.starts_with('.') ? std::set{file.parent_path()} : std::set(m_importRoots))
            takeModule(root, module);
        // An editor runs a program from its project's root.
        for (fs::path above = file.parent_path(); !holdsHome(above); above = above.parent_path()) {
            if (above.filename() == module.substr(0, module.find('.')) && !isCatchAll(above)) {
                m_homes.insert(realPathOf(above));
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
    if (!isConfined() && isCatchAll(m_folder))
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
                if (!isNameOfSource(file.string()) &&
                    liesAtOrBelow(realPathOf(file), realPathOf(m_folder)))
                    take(file);
        }
    }
}

void Project::copyTo(const fs::path& root,
                     const std::function<bool(const fs::path&)>& isWanted) const {
    if (isTooLarge())
        throw Error(
            "{}: This program has over {} files or {} MiB, which is more than the sandbox takes. "
            "Put what it needs into a folder of its own.",
            m_files.front().string(), grouped(mostProjectFiles), mostProjectBytes >> 20U);
    try {
        fs::create_directories(isWanted(m_folder) ? root / m_folder.relative_path() : root);
        for (const fs::path& file : m_files) {
            if (!isWanted(file))
                continue;
            fs::create_directories(root / file.parent_path().relative_path());
            fs::copy_file(file, root / file.relative_path());
            fs::permissions(root / file.relative_path(), fs::perms::owner_write,
                            fs::perm_options::add);
        }
        if (!m_link.empty() && isWanted(m_link))
            fs::create_symlink(m_files.front(), root / m_link.relative_path());
    } catch (const fs::filesystem_error& failure) {
        throw Error("{}: Cannot copy this for the sandbox: {}.", failure.path1().string(),
                    failure.code().message());
    }
}

} // namespace turtlemaze
