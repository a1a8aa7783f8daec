#include "app/messages.hpp"

#include "app/window_wording.hpp"

namespace turtlemaze {

void Messages::announce(Banner news) {
    for (std::string& line : news.lines)
        line = inWindowTerms(std::move(line));
    banner = std::move(news);
}

void Messages::remark(std::string text) {
    toast = std::move(text);
    toastSeconds = 3;
}

void Messages::showNotes(std::vector<std::string> notes, const std::vector<std::string>& others) {
    banner.reset();
    if (!notes.empty()) {
        notes.insert(notes.end(), others.begin(), others.end());
        announce({Banner::Kind::Reading, "How this file was read", std::move(notes)});
    } else if (!others.empty()) {
        announce({Banner::Kind::Note, "Note", others});
    }
}

bool Messages::advance(double seconds) {
    toastSeconds -= seconds;
    if (toast.empty() || toastSeconds > 0)
        return false;
    toast.clear();
    return true;
}

} // namespace turtlemaze
