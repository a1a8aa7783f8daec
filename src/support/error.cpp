#include "support/error.hpp"

#include "support/words.hpp"

#include <cerrno>
#include <new>
#include <system_error>

namespace turtlemaze {

std::string systemReason() {
    return std::generic_category().message(errno);
}

std::string explain(const std::exception& failure) {
    if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr)
        return "There is not enough memory. Close other programs, or use a smaller maze.";
    return printable(failure.what());
}

} // namespace turtlemaze
