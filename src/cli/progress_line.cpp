#include "cli/progress_line.hpp"

namespace turtlemaze {

void waitShowingProgress(Console& console, std::string_view activity,
                         const std::function<bool()>& isDone,
                         const std::function<double()>& fraction) {
    std::string line;
    while (!isDone()) {
        line = fmt::format("{}: {:3.0f}%", activity, 100 * fraction());
        console.err << '\r' << line << std::flush;
    }
    if (!line.empty())
        console.err << '\r' << std::string(line.size(), ' ') << '\r';
}

} // namespace turtlemaze
