#pragma once

#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// A message above the maze that stays until it is dismissed or another maze opens.
struct Banner {
    bool isError = false;
    std::string title;
    std::vector<std::string> lines;
    bool isAboutReading = false; ///< it offers to correct how the maze was read
};

/// What the window is telling the user.
struct Messages {
    std::optional<Banner> banner;
    std::string toast; ///< a passing remark
    double toastSeconds = 0;

    void remark(std::string text) {
        toast = std::move(text);
        toastSeconds = 3;
    }

    /// Puts up a banner with a reader's `notes` and any `others`, or takes it down if there are
    /// none.
    void showNotes(std::vector<std::string> notes, const std::vector<std::string>& others) {
        const bool isAboutReading = !notes.empty();
        notes.insert(notes.end(), others.begin(), others.end());
        banner.reset();
        if (!notes.empty())
            banner = Banner{false, isAboutReading ? "How this file was read" : "Note",
                            std::move(notes), isAboutReading};
    }

    /// Returns whether the toast has just gone.
    bool advance(double seconds) {
        toastSeconds -= seconds;
        if (toast.empty() || toastSeconds > 0)
            return false;
        toast.clear();
        return true;
    }
};

} // namespace turtlemaze
