#pragma once

#include "app/host/effect.hpp"

#include <optional>
#include <vector>

namespace turtlemaze {

/// Looks at some files now and then.
class FileWatch {
public:
    void watch(const std::vector<WatchedFile>& files);

    /// Lets time pass, and returns a FileChanged for each file that is not as the app knows it.
    std::vector<Action> advance(double seconds);

private:
    struct Watched {
        WatchedFile asked;
        std::optional<FileStamp> known;
        std::optional<FileStamp> lastSeen;
    };

    std::vector<Watched> m_files;
    double m_sinceLook = 0;
};

} // namespace turtlemaze
