#include "students/run/program.hpp"

#include "loading/loading.hpp"

namespace turtlemaze {

namespace fs = std::filesystem;

static std::optional<Program::Language> languageOf(const fs::path& path) {
    const std::string extension = lowercase(path.extension().string());
    if (isOneOf(extension, {".py", ".pyw"}))
        return Program::Python;
    if (isOneOf(extension, {".cpp", ".cc", ".cxx", ".c++"}))
        return Program::Cpp;
    std::error_code error;
    if (!fs::is_regular_file(path, error) ||
        (fs::status(path, error).permissions() & fs::perms::owner_exec) == fs::perms::none)
        return std::nullopt;
    // Every file on a memory stick is executable, so its first bytes must agree. A maze's top row
    // may begin with # too, but not with a path.
    std::array<char, 4> head{};
    try {
        InputFile(path).read(head, Progress());
    } catch (const Error&) {
        return std::nullopt;
    }
    const std::string_view magic(head.data(), head.size());
    const bool isExecutable = magic == "\177ELF" || magic == "\xCF\xFA\xED\xFE" ||
                              magic.starts_with("#!/") || magic == "#! /";
    return isExecutable ? std::optional(Program::Executable) : std::nullopt;
}

Program Program::fromFile(const fs::path& path) {
    if (std::error_code error; !fs::is_regular_file(path, error))
        throw Error("{}: There is no such program. Check the path.", path.string());
    const std::optional<Language> language = languageOf(path);
    if (!language)
        throw Error(
            "{}: A program is a .py file, a C++ source file or an executable. For any other, "
            "give its command: turtlemaze run MAZE -- COMMAND.",
            path.string());
    return {*language, printable(path.filename().string()), fs::absolute(path).lexically_normal()};
}

Program Program::fromCommand(std::vector<std::string> words) {
    // In "java Solver.java" the last file says more than the first word.
    const auto file = std::find_if(words.rbegin(), words.rend() - 1, [](const std::string& word) {
        return word.size() < 200 && kindOfFile(word) != FileKind::Other;
    });
    return {Command, printable(fs::path(*file).filename().string()), {}, std::move(words)};
}

std::vector<fs::path> Program::sources() const {
    if (language != Command)
        return {file};
    std::vector<fs::path> found;
    for (const std::string& word : command)
        if (word.size() < 200 && kindOfFile(word) != FileKind::Other)
            found.emplace_back(word);
    return found;
}

std::string sourceIn(const fs::path& path) {
    constexpr std::uintmax_t largest = 4 << 20;
    std::error_code error;
    if (!fs::is_regular_file(path, error) || fs::file_size(path, error) > largest)
        return {};
    try {
        Progress unwatched;
        return asPlainUtf8(readText(path, unwatched));
    } catch (const Error&) {
        return {};
    }
}

static bool hasCode(std::string_view source) {
    constexpr std::array signs = {"def ",   "class ", "import ", "for ",      "while ",
                                  "print(", "main(",  "main (",  "function ", "return "};
    return std::ranges::any_of(
        signs, [&](const char* sign) { return source.find(sign) != std::string_view::npos; });
}

FileKind kindOfFile(const fs::path& path) {
    const std::optional<Program::Language> language = languageOf(path);
    const bool isOtherSource = isOneOf(lowercase(path.extension().string()),
                                       {".java", ".js", ".ts", ".c", ".h", ".hpp", ".cs", ".rs",
                                        ".go", ".rb", ".kt", ".swift", ".sh"});
    if (std::error_code error; (!language && !isOtherSource) || !fs::is_regular_file(path, error))
        return FileKind::Other;
    if (language != Program::Executable && !hasCode(sourceIn(path)))
        return FileKind::Data;
    return language ? FileKind::Runnable : FileKind::OtherLanguage;
}

} // namespace turtlemaze
