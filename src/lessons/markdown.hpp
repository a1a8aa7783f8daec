#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// The beginning or the end of a node of a CommonMark document.
struct MarkdownEvent {
    std::string type; ///< as the reference parsers name it: "heading", "code_block", "text"
    bool isEntering = true;
    int line = 0;        ///< of a block
    int level = 0;       ///< of a heading
    std::string info;    ///< the words after a code block's fence
    std::string literal; ///< the text of a node that has no children
};

/// A walk through the document. On the desktop cmark does this, and on the web page its twin
/// commonmark.js, since cmark is not to be had there as source.
std::vector<MarkdownEvent> walkMarkdown(const std::string& text);

} // namespace turtlemaze
