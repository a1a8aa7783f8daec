#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

namespace turtlemaze {

enum class Language { Pseudocode, Python, Cpp };
inline constexpr std::array<std::string_view, 3> languageNames = {"Pseudocode", "Python", "C++"};

/// A search written for the eye, with the rules that are set.
struct Listing {
    /// The first line of `text` is the heading. A line may end in names for it: `pop() @pop`.
    static Listing parse(std::string_view text, std::string firstCall = {});

    std::string heading;
    std::vector<std::string> lines;
    std::map<std::string, int> lineNamed;
    bool isSource = false; ///< a whole file, too long to show at once
    std::string firstCall; ///< in real code: the expression that runs it on `maze`
};

/// One run of one line of a listing, within a step.
struct Beat {
    std::string line;   ///< its name; a listing that has no such line leaves the beat out
    std::string values; ///< of the variables that it uses
    float phase = 0;    ///< at which it ends, if it changes something that shows
};

/// The beats of `all` that `listing` has a line for, each with the phase at which it ends.
std::vector<Beat> beatsIn(const Listing& listing, std::vector<Beat> all);

} // namespace turtlemaze
