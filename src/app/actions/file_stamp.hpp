#pragma once

#include <cstdint>

namespace turtlemaze {

/// When a file was last written and how large it was, to notice changes.
struct FileStamp {
    std::int64_t time = 0; ///< in the host's own units
    std::uint64_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

} // namespace turtlemaze
