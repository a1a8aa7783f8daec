#pragma once

#include "support/diagnostic.hpp"

#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// `news` with its remedy worded as a button or key.
std::string withButtons(const Diagnostic& news);

/// A message above the maze that stays until it is dismissed or another maze opens.
struct Banner {
    enum class Kind {
        Note,
        Reading, ///< a note that offers to correct how the maze was read
        Success,
        Failure,
    };

    Kind kind;
    std::string title;
    std::vector<std::string> lines;
};

/// What the window is telling the user.
struct Messages {
    std::optional<Banner> banner;
    std::string toast; ///< a passing remark
    double toastSeconds = 0;

    /// Puts up a banner, with each remedy worded as a button or key.
    void announce(Banner::Kind kind, std::string title, const std::vector<Diagnostic>& news);
    void remark(std::string text);

    /// Puts up a banner with a reader's `notes` and any `others`, or takes it down if there are
    /// none.
    void showNotes(std::vector<Diagnostic> notes, const std::vector<Diagnostic>& others);

    /// Returns whether the toast has just gone.
    bool advance(double seconds);
};

} // namespace turtlemaze
