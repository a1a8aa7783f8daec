#include "grading/tables/csv_sheet.hpp"

#include "support/decoding.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <utility>

namespace turtlemaze {

CsvSheet::Rows CsvSheet::split(std::string_view text, char delimiter, bool& isQuoteOpen) {
    Rows rows;
    bool beginsRow = true;
    for (std::size_t at = 0; at < text.size() || !beginsRow;) {
        const std::size_t from = at;
        const bool isQuoted = text.substr(at).starts_with('"');
        for (isQuoteOpen = false; at < text.size(); ++at) {
            if (isQuoted && text[at] == '"')
                isQuoteOpen = !isQuoteOpen;
            else if (!isQuoteOpen &&
                     (text[at] == delimiter || text[at] == '\r' || text[at] == '\n'))
                break;
        }
        const std::string after(text.substr(at, text.substr(at).starts_with("\r\n") ? 2 : 1));
        if (beginsRow)
            rows.emplace_back();
        rows.back().push_back({std::string(text.substr(from, at - from)), after});
        beginsRow = !after.starts_with(delimiter);
        at += after.size();
    }
    return rows;
}

CsvSheet::CsvSheet(std::string bytes) {
    constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
    constexpr std::size_t rowsToHeader = 5;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        bytes = std::string(utf8Mark) + asPlainUtf8(std::move(bytes));
    m_byteOrderMark = bytes.starts_with(utf8Mark) ? utf8Mark : "";
    const std::string_view text = std::string_view(bytes).substr(m_byteOrderMark.size());
    bool isQuoteOpen = false;
    std::size_t most = 0;
    for (const char delimiter : {',', ';', '\t'}) {
        const Rows tried = split(text.substr(0, 1 << 16), delimiter, isQuoteOpen);
        for (std::size_t row = 0; row < std::min(tried.size(), rowsToHeader); ++row) {
            if (tried[row].size() > most) {
                most = tried[row].size();
                m_delimiter = delimiter;
            }
        }
    }
    m_rows = split(text, m_delimiter, isQuoteOpen);
    if (isQuoteOpen)
        throw Error("A quote in row {} is never closed. Download the file again.", m_rows.size());
}

std::string CsvSheet::at(std::size_t row, std::size_t column) const {
    if (column >= cellsIn(row))
        return {};
    const std::string& raw = m_rows[row][column].raw;
    if (!raw.starts_with('"'))
        return std::string(trimmed(raw));
    std::string text;
    for (std::size_t index = 1; index < raw.size(); ++index)
        if (raw[index] != '"' || ++index < raw.size())
            text += raw[index];
    return std::string(trimmed(text));
}

std::optional<std::size_t> CsvSheet::find(std::size_t row, std::string_view title) const {
    for (std::size_t column = 0; row < rows() && column < cellsIn(row); ++column)
        if (lowercase(at(row, column)) == lowercase(title))
            return column;
    return std::nullopt;
}

void CsvSheet::set(std::size_t row, std::size_t column, const std::string& text) {
    std::vector<Cell>& cells = m_rows[row];
    while (cells.size() <= column) {
        std::string lineEnd = std::exchange(cells.back().after, std::string(1, m_delimiter));
        cells.push_back({"", std::move(lineEnd)});
    }
    std::string& raw = cells[column].raw;
    const bool isQuoted = raw.starts_with('"') || text.find(m_delimiter) != std::string::npos;
    raw = isQuoted ? '"' + text + '"' : text;
}

std::string CsvSheet::bytes() const {
    std::string all = m_byteOrderMark;
    for (const std::vector<Cell>& row : m_rows)
        for (const Cell& cell : row)
            all.append(cell.raw).append(cell.after);
    return all;
}

std::optional<double> numberInCell(std::string cell) {
    // Of a point and a comma, the first is between the thousands.
    if (const std::size_t point = cell.find('.'), comma = cell.find(',');
        point != std::string::npos && comma != std::string::npos)
        std::erase(cell, point < comma ? '.' : ',');
    std::ranges::replace(cell, ',', '.');
    const std::optional<double> number = parseReal(cell);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::string bytesOfTable(const std::string& path) {
    constexpr std::uintmax_t largest = 32 << 20;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    std::ifstream in(error ? "" : path, std::ios::binary);
    if (!in)
        throw Error("{}: It cannot be read: {}. Check the path.", path,
                    error ? error.message() : systemReason());
    if (size > largest)
        throw Error("{}: It is over {} MiB, and so no table of marks.", path, largest >> 20U);
    return {std::istreambuf_iterator<char>(in), {}};
}

} // namespace turtlemaze
