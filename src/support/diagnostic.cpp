#include "support/diagnostic.hpp"

namespace turtlemaze {

Diagnostic Diagnostic::at(const std::string& place) const {
    Diagnostic placed = *this;
    placed.where = where.empty() ? place : place + ": " + where;
    return placed;
}

Diagnostic Diagnostic::asWarning(bool isSo) const {
    Diagnostic warning = *this;
    warning.isWarning = isSo;
    return warning;
}

std::string Diagnostic::worded(std::span<const Advice> table) const {
    std::string words = where.empty() ? what : where + ": " + what;
    for (const Advice& advice : table)
        if (advice.remedy == remedy)
            words += ' ' + fmt::format(fmt::runtime(advice.words), detail);
    return printable(words);
}

std::vector<std::string> worded(std::span<const Diagnostic> news, std::span<const Advice> table) {
    std::vector<std::string> sentences;
    for (std::size_t i = 0; i < news.size(); ++i) {
        const bool isRepeated = i + 1 < news.size() && news[i + 1].remedy == news[i].remedy;
        sentences.push_back(isRepeated ? news[i].worded() : news[i].worded(table));
    }
    return sentences;
}

} // namespace turtlemaze
