#pragma once

#include "formats/doubt.hpp"
#include "formats/reading.hpp"

#include <span>

namespace turtlemaze {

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
