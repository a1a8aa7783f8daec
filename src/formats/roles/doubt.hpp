#pragma once

#include "formats/roles/reading.hpp"

namespace turtlemaze {

/// One way to read a doubtful file.
struct Candidate {
    ReadOptions options;       ///< all that it takes, with what the user has given already
    std::string meaning;       ///< such as "'X' is the wall"
    bool needsNumbers = false; ///< its costs are only examples, for the user to replace
};

/// Why a file must be asked about, and the answers on offer.
struct Doubt {
    std::string cause;
    std::vector<Candidate> candidates; ///< the likeliest first
};

/// A reading that is still in the running.
struct Contender {
    Format format;
    Reading reading;
};

/// Nothing if there is but one of `contenders`, and it has a role for nearly every square.
std::optional<Doubt> doubtAmong(std::span<const Contender> contenders, const ReadOptions& given);

/// `places` says where each of a file's mazes is.
Doubt doubtAboutWhichMaze(const std::vector<std::string>& places, const ReadOptions& given);

} // namespace turtlemaze
