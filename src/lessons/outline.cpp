#include "lessons/outline.hpp"

#include "lessons/markdown.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <sstream>
#include <utility>

namespace turtlemaze {

namespace {

class Outliner {
public:
    void take(const MarkdownEvent& event);
    Outline finish() { return std::move(m_outline); }

private:
    Outline::Section& section() {
        return m_outline.pages.empty() ? m_outline.opening : m_outline.pages.back();
    }
    void beginHeading(const MarkdownEvent& event);
    void beginParagraph(int line);
    void takeCodeBlock(const MarkdownEvent& event);
    void addText(const std::string& text, Span::Style style);

    Outline m_outline;
    Paragraph* m_paragraph = nullptr;
    int m_line = 1;
    int m_quotes = 0;   ///< that are open
    int m_stresses = 0; ///< the same
    bool m_beginsItem = false;
};

void Outliner::take(const MarkdownEvent& event) {
    const std::string& type = event.type;
    const int opens = event.isEntering ? 1 : -1;
    if (type == "heading" && event.isEntering) {
        beginHeading(event);
    } else if (type == "paragraph" && event.isEntering) {
        beginParagraph(event.line);
    } else if (type == "block_quote") {
        m_quotes += opens;
    } else if (isOneOf(type, {"strong", "emph"})) {
        m_stresses += opens;
    } else if (type == "item") {
        m_beginsItem = event.isEntering;
    } else if (type == "code_block" ||
               (type == "html_block" && !event.literal.starts_with("<!--"))) {
        takeCodeBlock(event);
    } else if (isOneOf(type, {"softbreak", "linebreak"})) {
        addText(" ", Span::Plain);
        ++m_line;
    } else if (isOneOf(type, {"text", "code", "html_inline"})) {
        addText(event.literal, type == "code"   ? Span::Code
                               : m_stresses > 0 ? Span::Strong
                                                : Span::Plain);
    }
}

void Outliner::beginHeading(const MarkdownEvent& event) {
    if (event.level == 2)
        m_outline.pages.emplace_back();
    else if (event.level > 2 || !m_outline.pages.empty() || !m_outline.opening.heading.empty())
        failAtLine(event.line,
                   "A lesson has one title, on its first line, and each page begins with ##.");
    m_paragraph = &section().heading;
    m_line = section().line = event.line;
}

void Outliner::beginParagraph(int line) {
    m_paragraph = &(m_quotes > 0 || !section().quoted.empty() ? section().quoted : section().text)
                       .emplace_back();
    m_line = line;
    if (std::exchange(m_beginsItem, false))
        addText("• ", Span::Plain);
}

void Outliner::takeCodeBlock(const MarkdownEvent& event) {
    const std::string_view info = event.info;
    const std::string kind = lowercase(info.substr(0, info.find(' ')));
    if (kind == "maze") {
        section().mazes.push_back(
            {std::string(trimmed(info.substr(kind.size()))), event.literal, event.line});
        return;
    }
    std::istringstream lines(event.literal);
    int number = event.line;
    for (std::string line; std::getline(lines, line);) {
        const std::size_t colon = line.find(':');
        ++number;
        if (kind != "show") {
            beginParagraph(number);
            addText(line, Span::Code);
        } else if (colon != std::string::npos) {
            section().settings.push_back({lowercase(trimmed(line.substr(0, colon))),
                                          std::string(trimmed(line.substr(colon + 1))), number});
        } else if (!trimmed(line).empty()) {
            failAtLine(number, "A setting is a name, a colon and a value, such as 'step: 12'. If "
                               "this is none, close the block above it.");
        }
    }
}

void Outliner::addText(const std::string& text, Span::Style style) {
    if (!m_paragraph->empty() && m_paragraph->back().style == style &&
        m_paragraph->back().line == m_line)
        m_paragraph->back().text += printable(text);
    else
        m_paragraph->push_back({printable(text), style, m_line});
}

} // namespace

std::string plainTextOf(const Paragraph& paragraph) {
    std::string text;
    for (const Span& span : paragraph)
        text += span.text;
    return text;
}

Outline outlineOf(const std::string& markdown) {
    Outliner outliner;
    for (const MarkdownEvent& event : walkMarkdown(markdown))
        outliner.take(event);
    return outliner.finish();
}

void failAtLine(int line, const std::string& why) {
    throw Error(Diagnostic(why).at(fmt::format("line {}", line)));
}

} // namespace turtlemaze
