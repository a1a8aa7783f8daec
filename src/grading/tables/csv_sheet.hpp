#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// A CSV file in which single cells can be changed. It knows where each lies, as CSV libraries
/// do not, so every other byte stays as it was.
class CsvSheet {
public:
    /// The delimiter is the comma, semicolon or tab that gives the most cells in a row. Throws
    /// Error if a quote is never closed.
    explicit CsvSheet(std::string bytes);

    char delimiter() const { return m_delimiter; }
    std::size_t rows() const { return m_rows.size(); }
    std::size_t cellsIn(std::size_t row) const { return m_rows[row].size(); }

    /// Without quotes and outer blanks. Empty beyond the row's end.
    std::string at(std::size_t row, std::size_t column) const;
    /// The first column that has `title` in `row`, whatever its case.
    std::optional<std::size_t> find(std::size_t row, std::string_view title) const;

    /// `text` holds no quote or line end.
    void set(std::size_t row, std::size_t column, const std::string& text);
    std::string bytes() const;

private:
    struct Cell {
        std::string raw;
        std::string after; ///< the delimiter or line end
    };
    using Rows = std::vector<std::vector<Cell>>;

    static Rows split(std::string_view text, char delimiter, bool& isQuoteOpen);

    std::string m_byteOrderMark;
    char m_delimiter = ',';
    Rows m_rows;
};

/// A number with a decimal point or comma.
std::optional<double> numberInCell(std::string cell);

/// Throws Error, which names the file.
std::string bytesOfTable(const std::string& path);

} // namespace turtlemaze
