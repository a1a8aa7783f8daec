#pragma once

#include "debugger/source/tokens.hpp"
#include "students/run/execution.hpp"

#include <functional>
#include <initializer_list>
#include <list>
#include <optional>

namespace turtlemaze {

/// A line of a student's source that has code on it. Braces are gone from C++, which is indented
/// as Python would be.
struct CodeLine {
    const SourceFile* file;
    int number;
    Tokens tokens;
    int indent = 0;
    const CodeLine* opening = nullptr;   ///< the first line of its statement
    const CodeLine* enclosing = nullptr; ///< the opening of the block that this is in

    bool has(std::initializer_list<std::string_view> any) const;
    bool isAbout(unsigned themes) const;
    bool opensWith(std::initializer_list<std::string_view> any) const;
    /// Whether it is, or is part of, the condition of an `if` or a `while`.
    bool isTest() const;
    bool isWithin(const CodeLine& header) const;
    bool negates() const;
};

using CodeLines = std::vector<const CodeLine*>;

/// The only one, or else null.
const CodeLine* only(const CodeLines& lines);

/// One function of the source, or the part of a Python file that is in none.
struct Function {
    std::string name;
    const CodeLine* header = nullptr;
    CodeLines lines; ///< without its header

    const CodeLine* lineNumbered(int number) const;
    CodeLines where(const std::function<bool(const CodeLine&)>& test) const;
    CodeLines testsAbout(unsigned themes) const;
    /// The lines of the block that the statement of `test` opens.
    CodeLines bodyOf(const CodeLine& test) const;
    /// A line for each call of one of `names`, so one line may be there several times.
    CodeLines callsOf(std::initializer_list<std::string_view> names) const;
};

/// As much of a program's structure as can be had without knowing its language well. `execution`
/// must outlive it.
class Code {
public:
    explicit Code(const Execution& execution);
    Code(const Code&) = delete;
    Code& operator=(const Code&) = delete;

    Function functionAt(const std::string& file, int line) const;
    std::optional<Function> functionNamed(std::string_view name) const;
    /// All the lines of `file`, or with no name of every file.
    Function linesOf(const std::string& file = {}) const;

private:
    void add(const SourceFile& file, bool isPython);
    Function functionUnder(const CodeLine* header, const SourceFile* file) const;

    std::list<CodeLine> m_lines;
};

} // namespace turtlemaze
