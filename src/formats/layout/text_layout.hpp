#pragma once

#include "formats/layout/cell_table.hpp"
#include "formats/layout/file_legend.hpp"
#include "formats/layout/header.hpp"

namespace turtlemaze {

/// A text file taken apart: the lines of its grid, and what stands around them.
class TextLayout {
public:
    /// `lines` are those of `text`, or of one of its mazes.
    TextLayout(const Text& text, Lines lines, FileLegend legend);

    /// One whose parts are known.
    TextLayout(const Text& text, Lines remarks, Lines rows, FileLegend legend);

    /// A layout with these rows, found by other means, among the lines of `around`. `header` is
    /// what those say, if that is known.
    TextLayout(const TextLayout& around, Lines rows, std::optional<Header> header = {});

    const Alphabet& alphabet() const { return m_alphabet; }
    /// For the readers to look at in their long loops.
    const Progress& progress() const { return m_progress; }

    /// All the lines, or those inside a Markdown fence.
    Lines lines() const { return m_lines; }

    /// The grid's rows, without their indentation. There are none in a file of prose.
    Lines rows() const { return m_rows; }
    const Header& header() const { return m_header; }
    const FileLegend& legend() const { return m_legend; }

    /// The lines above the grid that begin with a semicolon.
    Lines remarks() const { return m_remarks; }

    const Census& census() const;

    /// The rows with a cell for each character.
    CellTable characters() const { return {rows(), alphabet(), 1, &census()}; }

    /// Adds to `reading` what the lines around the grid say, and notes on what was passed over.
    Reading complete(Reading reading, const ReadOptions& options) const;

private:
    Lines takeNumberLines(Lines grid);
    void readAround();

    void dropMarkdownRule();
    void dropDoubleSpacing();
    void dropIndentation();

    const Alphabet& m_alphabet;
    const Progress& m_progress;
    std::vector<TextLine> m_lines;
    std::vector<TextLine> m_rows;
    Header m_header;
    FileLegend m_legend;
    std::vector<TextLine> m_remarks;
    std::map<int, std::string_view> m_numberLines;
    std::size_t m_skippedLines = 0;
    std::vector<std::string> m_notes;
    mutable std::optional<Census> m_census;
};

} // namespace turtlemaze
