#pragma once

#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// Words in one style, from one line of a lesson's file.
struct Span {
    enum Style { Plain, Strong, Code };

    std::string text;
    Style style = Plain;
    int line = 0;
};
using Paragraph = std::vector<Span>;

std::string plainTextOf(const Paragraph& paragraph);

/// A lesson's file in its parts, before anything in it is given a meaning.
struct Outline {
    /// A line of a `show` block.
    struct Setting {
        std::string name;
        std::string value;
        int line;
    };
    struct DrawnMaze {
        std::string name;
        std::string text;
        int line;
    };
    /// A heading, and all that comes before the next.
    struct Section {
        Paragraph heading;
        int line = 1;
        std::vector<Paragraph> text;
        std::vector<Paragraph> quoted; ///< and all that follows a quote
        std::vector<Setting> settings;
        std::vector<DrawnMaze> mazes;
    };

    Section opening; ///< under the title
    std::vector<Section> pages;
};

/// Throws Error, with the line.
Outline outlineOf(const std::string& markdown);
[[noreturn]] void failAtLine(int line, const std::string& why);

} // namespace turtlemaze
