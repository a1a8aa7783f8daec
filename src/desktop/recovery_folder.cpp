#include "desktop/recovery_folder.hpp"

#include "app/state/editing/recovery_copy.hpp"
#include "disk/read_files.hpp"
#include "hosting/disk_files.hpp"
#include "platform/environment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <utility>
#include <vector>

namespace turtlemaze {

namespace fs = std::filesystem;

constexpr const char* copyName = "unsaved.txt";

RecoveryFolder::RecoveryFolder(const fs::path& stateFolder)
    : m_root(stateFolder.empty() ? "" : stateFolder / "recovery") {}

std::optional<Document> RecoveryFolder::findLeftBehind() {
    std::error_code error;
    std::vector<fs::path> folders;
    for (fs::directory_iterator entry(m_root, error), end; entry != end; entry.increment(error))
        folders.push_back(entry->path());
    std::ranges::sort(folders, std::greater()); // their names begin with the time
    for (const fs::path& folder : folders) {
        auto lock = std::make_unique<FolderLock>(folder);
        if (!lock->isHeld())
            continue;
        try {
            Progress unwatched;
            Document document = documentInRecoveryCopy(
                readBytes((folder / copyName).string(), unwatched), DiskFiles());
            m_leftBehind = {folder, std::move(lock)};
            return document;
        } catch (const std::exception&) {
            fs::remove(folder, error); // only if it is empty: a damaged copy may still be of use
        }
    }
    return std::nullopt;
}

void RecoveryFolder::settleLeftBehind(bool isAdopted) {
    Claim leftBehind = std::exchange(m_leftBehind, {});
    if (!isAdopted)
        return;
    drop();
    const std::lock_guard guard(m_ownMutex);
    m_own = std::move(leftBehind);
}

std::function<void()> RecoveryFolder::writerFor(effect::KeepRecoveryCopy copy) {
    return [this, request = ++m_requests, makeText = std::move(copy.makeText)] {
        if (m_root.empty())
            return;
        const std::string text = makeText(DiskFiles());
        const std::lock_guard guard(m_ownMutex);
        if (request != m_requests)
            return;
        if (m_own.folder.empty()) {
            m_own.folder = m_root / fmt::format("{}-{}", std::time(nullptr), seedFromSystem());
            std::error_code ignored; // the write reports it
            fs::create_directories(m_own.folder, ignored);
            m_own.lock = std::make_unique<FolderLock>(m_own.folder);
        }
        writeAtomically(m_own.folder / copyName, text);
    };
}

void RecoveryFolder::drop() {
    ++m_requests;
    const std::lock_guard guard(m_ownMutex);
    std::error_code ignored;
    fs::remove_all(m_own.folder, ignored);
    m_own = {};
}

} // namespace turtlemaze
