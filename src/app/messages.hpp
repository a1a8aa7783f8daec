#pragma once

#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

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

    void announce(Banner news);
    void remark(std::string text);

    /// Puts up a banner with a reader's `notes` and any `others`, or takes it down if there are
    /// none.
    void showNotes(std::vector<std::string> notes, const std::vector<std::string>& others);

    /// Returns whether the toast has just gone.
    bool advance(double seconds);
};

} // namespace turtlemaze
