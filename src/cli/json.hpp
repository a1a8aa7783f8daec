#pragma once

#include "formats/formats.hpp"

#include <nlohmann/json.hpp>

#include <iosfwd>
#include <ostream>

namespace turtlemaze {

using Json = nlohmann::ordered_json;

/// The fields that every JSON result about a maze begins with.
Json describeAsJson(const MazeFile& file);

void printJson(std::ostream& out, const Json& json);

} // namespace turtlemaze
