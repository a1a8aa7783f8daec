#pragma once

#include "students/run/judged_run.hpp"

namespace turtlemaze {

/// The maze with what the program left on it, as inline SVG with numbered rows and columns, and
/// its key. It holds no text of the student's, and takes its colours from the page.
std::string pictureOfRun(const Judgement& run);

} // namespace turtlemaze
