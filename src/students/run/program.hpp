#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// A student's program, and how it is started.
struct Program {
    enum Language { Python, Cpp, Executable, Command };

    Language language;
    std::string name; ///< for the title
    std::string file;
    std::vector<std::string> command;
};

/// What a file is, by its name and what it holds.
enum class FileKind {
    Other,
    Data,          ///< source that only sets a value, such as a maze in an array
    Runnable,      ///< a Program
    OtherLanguage, ///< source that needs a command of its own
};

/// Python or C++, if the name ends so.
std::optional<Program::Language> languageOfName(std::string_view name);

/// Whether the name ends as that of source does, in any language.
bool isNameOfSource(std::string_view name);

/// Only a host can know an executable, so here one is Other.
FileKind kindOfSource(std::string_view name, std::string_view text);

} // namespace turtlemaze
