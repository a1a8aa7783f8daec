#include "debugger/source/code.hpp"

#include "loading/file_names.hpp"
#include "students/run/source_lines.hpp"

#include <algorithm>
#include <utility>

namespace turtlemaze {

namespace {

/// Tells where statements begin, and how deep they lie.
class Nesting {
public:
    explicit Nesting(bool isPython) : m_isPython(isPython) {}

    /// Sets the line's indent from the braces, or else from `blanks`, and takes its braces off.
    /// Returns whether it begins a statement.
    bool place(CodeLine& line, int blanks) {
        Tokens& tokens = line.tokens;
        const bool begins = !m_goesOn;
        for (; !m_isPython && begins && !tokens.empty() && isOneOf(tokens[0], {"{", "}"});
             tokens.erase(tokens.begin()))
            takeBrace(tokens[0]);
        if (tokens.empty())
            return false;
        m_hasHeader = false;
        if (begins)
            m_isControl = isOneOf(tokens[0], {"if", "else", "for", "while"});
        line.indent = m_isPython ? blanks : m_unbraced + m_depth;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const std::string& token = tokens[at];
            const bool isOfValues =
                m_isPython || m_brackets > 0 || (at > 0 && tokens[at - 1] == "=");
            if (isOneOf(token, {"(", "["}) || (token == "{" && isOfValues))
                ++m_brackets;
            else if (isOneOf(token, {")", "]"}) || (token == "}" && m_brackets > 0))
                m_brackets = std::max(0, m_brackets - 1);
            else if (isOneOf(token, {"{", "}"}))
                takeBrace(token);
        }
        noteEnd(tokens.back());
        return begins;
    }

private:
    // A block that opens under headers with no braces is as deep as they made it.
    void takeBrace(const std::string& brace) {
        if (brace == "{") {
            m_steps.push_back(std::max(1, m_unbraced + (m_hasHeader ? 0 : 1)));
            m_depth += m_steps.back();
        } else if (!m_steps.empty()) {
            m_depth -= m_steps.back();
            m_steps.pop_back();
        }
        m_unbraced = 0;
        m_hasHeader = false;
    }

    void noteEnd(const std::string& last) {
        const bool endsHeader = m_brackets == 0 && isOneOf(last, {")", "else", "const"});
        m_goesOn = m_brackets > 0 ||
                   (m_isPython ? last == "\\" : isOneOf(last, {"&&", "||", "=", "<<", "?", ","}));
        m_hasHeader = !m_isPython && endsHeader && m_isControl;
        m_unbraced = m_hasHeader ? m_unbraced + 1 : last == ";" ? 0 : m_unbraced;
    }

    bool m_isPython;
    int m_brackets = 0;
    int m_depth = 0;
    int m_unbraced = 0;
    std::vector<int> m_steps;
    bool m_isControl = false;
    bool m_hasHeader = false;
    bool m_goesOn = false;
};

/// The name of the function that `line` would define if a block followed it, or nothing.
std::string nameDefinedBy(const CodeLine& line) {
    const Tokens& tokens = line.tokens;
    const auto bracket = std::ranges::find(tokens, "(");
    if (bracket == tokens.begin() || bracket == tokens.end() ||
        line.opensWith({"if", "elif", "else", "for", "while", "switch", "with", "class", "do",
                        "try", "catch", "except", "case"}))
        return "";
    const auto sign = std::find(tokens.begin() + 1, bracket, "="); // of a lambda
    return sign[-1];
}

} // namespace

bool CodeLine::has(std::initializer_list<std::string_view> any) const {
    return std::ranges::any_of(tokens,
                               [&](const std::string& token) { return isOneOf(token, any); });
}

bool CodeLine::isAbout(unsigned themes) const {
    unsigned found = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        found |= themesOf(tokens[at]);
        if (at > 0 && (isOneOf(tokens[at - 1] + tokens[at], {"<0", ">=0", "0<="})))
            found |= Theme::Bounds;
    }
    return (found & themes) != 0;
}

bool CodeLine::opensWith(std::initializer_list<std::string_view> any) const {
    return isOneOf(opening->tokens.front(), any);
}

bool CodeLine::isTest() const {
    return opensWith({"if", "elif", "while"}) || (opensWith({"else"}) && opening->has({"if"}));
}

bool CodeLine::isWithin(const CodeLine& header) const {
    for (const CodeLine* outer = enclosing; outer != nullptr; outer = outer->enclosing)
        if (outer == header.opening)
            return true;
    return false;
}

bool CodeLine::negates() const {
    return has({"not", "!"});
}

const CodeLine* only(const CodeLines& lines) {
    return !lines.empty() && std::ranges::count(lines, lines.front()) == std::ssize(lines)
               ? lines.front()
               : nullptr;
}

const CodeLine* Function::lineNumbered(int number) const {
    const auto line = std::ranges::lower_bound(lines, number, {}, &CodeLine::number);
    return line != lines.end() && (*line)->number == number ? *line : nullptr;
}

CodeLines Function::where(const std::function<bool(const CodeLine&)>& test) const {
    CodeLines found = lines;
    std::erase_if(found, [&](const CodeLine* line) { return !test(*line); });
    return found;
}

CodeLines Function::testsAbout(unsigned themes) const {
    return where([&](const CodeLine& line) { return line.isTest() && line.isAbout(themes); });
}

CodeLines Function::bodyOf(const CodeLine& test) const {
    return where([&](const CodeLine& line) { return line.isWithin(test); });
}

CodeLines Function::callsOf(std::initializer_list<std::string_view> names) const {
    CodeLines calls;
    for (const CodeLine* line : lines)
        for (std::size_t at = 1; at < line->tokens.size(); ++at)
            if (line->tokens[at] == "(" && isOneOf(line->tokens[at - 1], names))
                calls.push_back(line);
    return calls;
}

Code::Code(const Execution& execution) {
    std::vector<std::string_view> added;
    for (const std::vector<SourceFile>* files : {&execution.sources, &execution.namedFiles})
        for (const SourceFile& file : *files)
            if (std::ranges::count(added, file.path) == 0 &&
                fileNameOf(added.emplace_back(file.path)) != "turtlemaze.hpp")
                add(file, languageOfName(file.path) == Program::Python);
}

void Code::add(const SourceFile& file, bool isPython) {
    const std::vector<std::string> text = linesOfSource(file.text);
    std::vector<Tokens> tokens = tokensByLine(file.text, isPython);
    Nesting nesting(isPython);
    const CodeLine* last = nullptr; // opening
    for (std::size_t index = 0; index < std::min(text.size(), tokens.size()); ++index) {
        CodeLine made{&file, static_cast<int>(index + 1), std::move(tokens[index])};
        bool begins = nesting.place(made, static_cast<int>(text[index].find_first_not_of(' ')));
        if (made.tokens.empty())
            continue;
        begins = last == nullptr || (begins && !isOneOf(made.tokens[0], {"&&", "||"}));
        CodeLine& line = m_lines.emplace_back(std::move(made));
        line.opening = begins ? &line : last;
        line.enclosing = begins ? last : last->enclosing;
        while (begins && line.enclosing != nullptr && line.enclosing->indent >= line.indent)
            line.enclosing = line.enclosing->enclosing;
        last = line.opening;
    }
}

Function Code::functionUnder(const CodeLine* header, const SourceFile* file) const {
    Function function{header != nullptr ? nameDefinedBy(*header) : "", header};
    for (const CodeLine& line : m_lines) {
        const CodeLine* outermost = &line;
        while (outermost->enclosing != nullptr)
            outermost = outermost->enclosing;
        if (header != nullptr ? line.isWithin(*header)
                              : line.file == file && !outermost->opensWith({"def", "class"}))
            function.lines.push_back(&line);
    }
    return function;
}

Function Code::functionAt(const std::string& file, int line) const {
    const Function whole = linesOf(file);
    // A line of a function's body, since Python names the header or even its decorator.
    auto inside = std::ranges::lower_bound(whole.lines, line, {}, &CodeLine::number);
    while (inside != whole.lines.end() && (*inside)->opensWith({"def", "@"}))
        ++inside;
    if (inside == whole.lines.end())
        return {};
    const CodeLine* header = (*inside)->enclosing;
    while (header != nullptr && nameDefinedBy(*header).empty())
        header = header->enclosing;
    return functionUnder(header, (*inside)->file);
}

std::optional<Function> Code::functionNamed(std::string_view name) const {
    for (const CodeLine& line : m_lines)
        if (line.enclosing != nullptr && nameDefinedBy(*line.enclosing) == name)
            return functionUnder(line.enclosing, line.file);
    return std::nullopt;
}

Function Code::linesOf(const std::string& file) const {
    Function whole;
    for (const CodeLine& line : m_lines)
        if (file.empty() || line.file->path == file)
            whole.lines.push_back(&line);
    return whole;
}

} // namespace turtlemaze
