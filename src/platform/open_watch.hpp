#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>

namespace turtlemaze {

/// Notices when any process opens one of some files, or a file in one of some folders.
class OpenWatch {
public:
    OpenWatch();
    OpenWatch(const OpenWatch&) = delete;
    OpenWatch& operator=(const OpenWatch&) = delete;
    ~OpenWatch();

    void watch(const std::filesystem::path& path);

    /// Nothing where the system cannot tell.
    std::optional<bool> wasOpened(const std::filesystem::path& path);

private:
    int m_descriptor = -1;
    std::map<std::filesystem::path, int> m_watches;
    std::set<int> m_opened;
};

} // namespace turtlemaze
