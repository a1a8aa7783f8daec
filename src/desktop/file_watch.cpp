#include "desktop/file_watch.hpp"

#include "hosting/disk_files.hpp"

#include <algorithm>
#include <utility>

namespace turtlemaze {

void FileWatch::watch(const std::vector<WatchedFile>& files) {
    const std::vector<Watched> before = std::exchange(m_files, {});
    for (const WatchedFile& file : files) {
        if (const auto same = std::ranges::find(before, file, &Watched::asked);
            same != before.end())
            m_files.push_back(*same);
        else
            m_files.push_back({file, file.known ? file.known : DiskFiles().stampOf(file.path)});
    }
}

std::vector<Action> FileWatch::advance(double seconds) {
    constexpr double secondsBetweenLooks = 0.03;
    m_sinceLook += seconds;
    if (m_sinceLook < secondsBetweenLooks)
        return {};
    m_sinceLook = 0;
    std::vector<Action> changes;
    for (Watched& file : m_files) {
        // Two looks must agree, so that a file is not read while an editor is still writing it.
        const std::optional<FileStamp> now = DiskFiles().stampOf(file.asked.path);
        if (std::exchange(file.lastSeen, now) == now && now && now != file.known)
            changes.emplace_back(action::FileChanged{file.asked.path, *now});
    }
    return changes;
}

} // namespace turtlemaze
