#include "trace/listing.hpp"

#include <sstream>

namespace turtlemaze {

Listing Listing::parse(std::string_view text, std::string firstCall) {
    Listing listing{.firstCall = std::move(firstCall)};
    std::istringstream rows{std::string(text)};
    for (std::string row; std::getline(rows, row);) {
        for (std::size_t at = 0; (at = row.rfind(" @")) != std::string::npos; row.resize(at))
            listing.lineNamed[row.substr(at + 2)] = static_cast<int>(listing.lines.size());
        if (listing.heading.empty())
            listing.heading = row;
        else if (!row.empty())
            listing.lines.push_back(row);
    }
    return listing;
}

std::vector<Beat> beatsIn(const Listing& listing, std::vector<Beat> all) {
    std::vector<Beat> beats;
    for (Beat& beat : all) {
        const auto line = listing.lineNamed.find(beat.line);
        if (line == listing.lineNamed.end())
            continue;
        // Pseudocode says in one line what real code says in several.
        if (!listing.isSource && !beats.empty() && beats.back().phase == 0 &&
            listing.lineNamed.at(beats.back().line) == line->second)
            beats.pop_back();
        beats.push_back(std::move(beat));
    }
    if (!beats.empty())
        beats.back().phase = 1;
    // The others share the time between those that have a phase.
    float from = 0;
    for (std::size_t first = 0, last = 0; last < beats.size(); ++last) {
        if (beats[last].phase == 0)
            continue;
        const float each = (beats[last].phase - from) / static_cast<float>(last - first + 1);
        for (; first < last; ++first)
            beats[first].phase = from += each;
        from = beats[first++].phase;
    }
    return beats;
}

} // namespace turtlemaze
