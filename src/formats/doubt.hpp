#pragma once

#include "formats/read_options.hpp"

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

} // namespace turtlemaze
