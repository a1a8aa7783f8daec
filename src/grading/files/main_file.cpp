#include "grading/files/main_file.hpp"

#include "debugger/source/tokens.hpp"
#include "disk/programs.hpp"
#include "loading/file_names.hpp"
#include "support/words.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <functional>
#include <iterator>
#include <set>
#include <sstream>

namespace turtlemaze {

namespace {

bool isPythonFile(const StoredFile& file) {
    return languageOfName(file.path) == Program::Python;
}

/// Keeps the files that `isBetter`, if there are any.
void preferFiles(StoredFiles& files, const std::function<bool(const StoredFile&)>& isBetter) {
    if (files.size() < 2)
        return;
    StoredFiles better;
    std::ranges::copy_if(files, std::back_inserter(better), isBetter);
    if (!better.empty())
        files = std::move(better);
}

void preferHighest(StoredFiles& files, const std::function<std::int64_t(const StoredFile&)>& rank) {
    std::int64_t highest = INT64_MIN;
    for (const StoredFile& file : files)
        highest = std::max(highest, rank(file));
    preferFiles(files, [&](const StoredFile& file) { return rank(file) == highest; });
}

bool isScaffolding(const StoredFile& file) {
    const std::string stem = lowercase(stemOf(file.path));
    const std::string path = '/' + lowercase(file.path);
    return stem.starts_with("test_") || stem.ends_with("_test") || stem.ends_with("_tests") ||
           isOneOf(stem, {"test", "tests", "conftest", "setup", "__init__"}) ||
           path.find("/tests/") != std::string::npos || path.find("/test/") != std::string::npos;
}

/// The names in a file's imports and includes, with no extensions.
std::set<std::string> namesUsedBy(const StoredFile& file) {
    std::set<std::string> names;
    for (const Tokens& line : tokensByLine(sourceIn(file.place), isPythonFile(file))) {
        const auto keyword = std::ranges::find(line, isPythonFile(file) ? "import" : "include");
        if (keyword == line.end())
            continue;
        for (const std::string& token : line)
            if (isPythonFile(file))
                names.insert(token);
            else if (token.size() > 2 && languageOfName(token.substr(1, token.size() - 2)))
                names.insert(stemOf(token.substr(1, token.size() - 2)));
    }
    names.erase(stemOf(file.path));
    return names;
}

bool hasMainFunction(const std::string& source) {
    constexpr std::array opening = {"main", "("};
    return std::ranges::any_of(tokensByLine(source, false), [&](const Tokens& line) {
        return std::search(line.begin(), line.end(), opening.begin(), opening.end()) != line.end();
    });
}

/// Whether it does something when it is started, and does not only define things.
bool runsByItself(const StoredFile& file) {
    const std::string source = sourceIn(file.place);
    if (!isPythonFile(file))
        return hasMainFunction(source);
    std::istringstream lines(source);
    for (std::string line; std::getline(lines, line);)
        if (!line.empty() && (isAsciiLetter(line[0]) || line[0] == '_') &&
            line.find_first_of("(:") != std::string::npos &&
            !isOneOf(line.substr(0, line.find(' ')), {"def", "class", "import", "from"}))
            return true;
    return false;
}

bool isBuiltProgram(const StoredFile& file) {
    std::array<char, 4> head{};
    std::ifstream(file.place, std::ios::binary).read(head.data(), head.size());
    const std::string_view magic(head.data(), head.size());
    return extensionOf(file.path).empty() && (magic == "\177ELF" || magic.starts_with("#!/"));
}

bool mentionsMazes(const StoredFile& file) {
    const std::string source = lowercase(sourceIn(file.place));
    return std::ranges::any_of(std::array{"maze", "search", "solve", "turtle"},
                               [&](const char* word) { return source.find(word) != source.npos; });
}

} // namespace

StoredFiles entryPointsAmong(const StoredFiles& files) {
    StoredFiles found;
    std::ranges::copy_if(files, std::back_inserter(found), [](const StoredFile& file) {
        return !file.place.empty() && languageOfName(file.path);
    });
    if (found.empty())
        std::ranges::copy_if(files, std::back_inserter(found), isBuiltProgram);
    preferFiles(found, std::not_fn(isScaffolding));
    if (found.size() < 2)
        return found;
    preferFiles(found, runsByItself);
    std::set<std::string> used = {"turtle_maze"}; // the starter kit's
    for (const StoredFile& file : found)
        used.merge(namesUsedBy(file));
    preferFiles(found, [&](const StoredFile& file) { return !used.contains(stemOf(file.path)); });
    return found;
}

bool areOneProgram(const StoredFiles& files) {
    StoredFiles sources;
    std::ranges::copy_if(files, std::back_inserter(sources), [](const StoredFile& file) {
        return !file.place.empty() && isNameOfSource(file.path) && !isScaffolding(file);
    });
    std::set<std::string> used;
    for (const StoredFile& file : sources)
        used.merge(namesUsedBy(file));
    return std::ranges::count_if(sources, [&](const StoredFile& file) {
               return !used.contains(stemOf(file.path));
           }) <= 1;
}

StoredFiles likeliestMainFiles(StoredFiles entryPoints, std::string_view search) {
    const auto stem = [](const StoredFile& file) { return lowercase(stemOf(file.path)); };
    preferFiles(entryPoints, mentionsMazes);
    preferHighest(entryPoints, &StoredFile::attempt);
    preferHighest(entryPoints,
                  [](const StoredFile& file) { return -std::ranges::count(file.path, '/'); });
    preferFiles(entryPoints, [&](const StoredFile& file) {
        return !search.empty() && stem(file).find(search) != std::string::npos;
    });
    preferFiles(entryPoints, [&](const StoredFile& file) {
        return isOneOf(stem(file), {"main", "__main__"});
    });
    // Copies of one program, or a notebook beside the script that was made of it.
    if (std::ranges::all_of(entryPoints, [&](const StoredFile& file) {
            return folderOf(file.path) == folderOf(entryPoints.front().path) &&
                   stem(file) == stem(entryPoints.front());
        }))
        preferFiles(entryPoints,
                    [](const StoredFile& file) { return !file.path.ends_with(".ipynb"); });
    if (entryPoints.size() > 1 && std::ranges::all_of(entryPoints, [&](const StoredFile& file) {
            return sourceIn(file.place) == sourceIn(entryPoints.front().place);
        }))
        entryPoints.resize(1);
    return entryPoints;
}

} // namespace turtlemaze
