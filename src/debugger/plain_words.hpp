#pragma once

#include "students/run/judged_run.hpp"

#include <string>

namespace turtlemaze {

/// For a wrong run in which no slip was seen: what differed, in two short sentences for a beginner.
std::string plainWordsFor(const Judgement& run);

} // namespace turtlemaze
