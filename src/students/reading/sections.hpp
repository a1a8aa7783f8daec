#pragma once

#include "students/reading/transcript.hpp"
#include "students/reading/vocabulary.hpp"

namespace turtlemaze {

/// An output as the lines that name searches divide it.
class Sections {
public:
    explicit Sections(const Transcript& text);

    /// Lines count from 1.
    Place placeOf(std::size_t firstLine, std::size_t lastLine) const;

    bool names(std::string_view search) const;

private:
    struct Heading {
        std::size_t line;
        std::string_view search;
    };

    /// Nothing if the line names none, and empty if it names several or is a menu's choice.
    static std::optional<std::string_view> searchNamedIn(std::string_view line);

    std::vector<Heading> m_headings = {{0, ""}};
};

/// What the nearest words above `line`, which counts from 1, say that it begins.
Topic topicAbove(const Transcript& text, std::size_t line);

} // namespace turtlemaze
