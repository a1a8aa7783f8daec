#include "disk/programs.hpp"

#include "disk/read_files.hpp"
#include "loading/file_names.hpp"
#include "platform/files.hpp"
#include "students/run/notebook.hpp"
#include "support/decoding.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <iterator>
#include <optional>
#include <utility>

namespace turtlemaze {

namespace fs = std::filesystem;

static bool isExecutable(const std::string& path) {
    if (std::error_code ignored; !isRegularFile(path) || (fs::status(path, ignored).permissions() &
                                                          fs::perms::owner_exec) == fs::perms::none)
        return false;
    // Every file on a memory stick is executable, so its first bytes must agree. A maze's top row
    // may begin with # too, but not with a path.
    std::array<char, 4> head{};
    try {
        InputFile(path).read(head, Progress());
    } catch (const Error&) {
        return false;
    }
    const std::string_view magic(head.data(), head.size());
    return magic == "\177ELF" || magic == "\xCF\xFA\xED\xFE" || magic.starts_with("#!/") ||
           magic == "#! /";
}

/// Whether a word of a command is the name of a program's file.
static bool namesSource(const std::string& word) {
    constexpr std::size_t longestName = 200;
    return word.size() < longestName && kindOfFile(word) != FileKind::Other;
}

Program programFromFile(const std::string& path) {
    if (!isRegularFile(path))
        throw Error("{}: There is no such program. Check the path.", path);
    const std::optional<Program::Language> language = languageOfName(path);
    if (!language && !isExecutable(path))
        throw Error("{}: A program is a .py file, a notebook, a C++ source file or an executable. "
                    "For any other, "
                    "give its command: turtlemaze run MAZE -- COMMAND.",
                    path);
    if (Progress unwatched; isNameOfNotebook(path))
        namingErrors(MazeSource::fromFile(path),
                     [&] { return scriptOfNotebook(asPlainUtf8(readText(path, unwatched))); });
    return {language.value_or(Program::Executable), printable(fileNameOf(path)),
            fs::absolute(path).lexically_normal().string()};
}

Program programFromCommand(std::vector<std::string> words) {
    // In "java Solver.java" the last file says more than the first word.
    const auto file = std::find_if(words.rbegin(), words.rend() - 1, namesSource);
    return {Program::Command, printable(fileNameOf(*file)), {}, std::move(words)};
}

std::vector<std::string> sourcesOf(const Program& program) {
    if (program.language != Program::Command)
        return {program.file};
    std::vector<std::string> found;
    std::ranges::copy_if(program.command, std::back_inserter(found), namesSource);
    return found;
}

FileKind kindOfFile(const std::string& path) {
    if (!languageOfName(path) && isExecutable(path))
        return FileKind::Runnable;
    if (isNameOfNotebook(path) && isRegularFile(path))
        return FileKind::Runnable;
    return isNameOfSource(path) && isRegularFile(path) ? kindOfSource(path, sourceIn(path))
                                                       : FileKind::Other;
}

std::string sourceIn(const std::string& path) {
    const std::uintmax_t largest = (isNameOfNotebook(path) ? 64 : 4)
                                   << 20; // a notebook holds pictures
    if (std::error_code ignored; !isRegularFile(path) || fs::file_size(path, ignored) > largest)
        return {};
    try {
        Progress unwatched;
        const std::string text = asPlainUtf8(readText(path, unwatched));
        return isNameOfNotebook(path) ? scriptOfNotebook(text) : text;
    } catch (const Error&) {
        return {};
    }
}

} // namespace turtlemaze
