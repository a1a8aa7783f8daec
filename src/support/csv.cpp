#include "support/csv.hpp"

namespace turtlemaze {

std::string csvRow(const std::vector<std::string>& cells) {
    std::string line;
    for (const std::string& raw : cells) {
        std::string cell = printable(raw);
        if (trimmed(cell).find_first_of("=+-@") == 0 && !parseInteger(cell))
            cell.insert(0, 1, '\'');
        const bool needsQuotes = cell.find_first_of(",;\"") != std::string::npos;
        line += needsQuotes ? "\"" : "";
        for (const char letter : cell)
            line.append(letter == '"' ? 2 : 1, letter);
        line += needsQuotes ? "\"," : ",";
    }
    line.back() = '\n';
    return line;
}

} // namespace turtlemaze
