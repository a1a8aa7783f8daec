#include "students/run/program.hpp"

#include "loading/file_names.hpp"
#include "support/words.hpp"

#include <algorithm>
#include <array>

namespace turtlemaze {

static bool hasCode(std::string_view source) {
    constexpr std::array signs = {"def ",   "class ", "import ", "for ",      "while ",
                                  "print(", "main(",  "main (",  "function ", "return "};
    return std::ranges::any_of(
        signs, [&](const char* sign) { return source.find(sign) != std::string_view::npos; });
}

std::optional<Program::Language> languageOfName(std::string_view name) {
    const std::string extension = lowercase(extensionOf(name));
    if (isOneOf(extension, {".py", ".pyw", ".ipynb"}))
        return Program::Python;
    if (isOneOf(extension, {".cpp", ".cc", ".cxx", ".c++"}))
        return Program::Cpp;
    return std::nullopt;
}

bool isNameOfSource(std::string_view name) {
    return languageOfName(name) ||
           isOneOf(lowercase(extensionOf(name)), {".java", ".js", ".ts", ".c", ".h", ".hpp", ".cs",
                                                  ".rs", ".go", ".rb", ".kt", ".swift", ".sh"});
}

FileKind kindOfSource(std::string_view name, std::string_view text) {
    if (!isNameOfSource(name))
        return FileKind::Other;
    if (!hasCode(text))
        return FileKind::Data;
    return languageOfName(name) ? FileKind::Runnable : FileKind::OtherLanguage;
}

} // namespace turtlemaze
