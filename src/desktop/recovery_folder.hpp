#pragma once

#include "app/host/effect.hpp"
#include "app/state/opening/document.hpp"
#include "platform/files.hpp"

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace turtlemaze {

/// Keeps a copy of unsaved edits on disk, and finds one that an earlier window left behind.
/// Each window has a folder of its own, which it holds locked for as long as it lives.
class RecoveryFolder {
public:
    /// With an empty `stateFolder` it does nothing.
    explicit RecoveryFolder(const std::filesystem::path& stateFolder);

    /// The edits that were left behind last. No other window gets them until they are settled.
    std::optional<Document> findLeftBehind();
    void settleLeftBehind(bool isAdopted);

    /// The work of writing a copy, for any thread. It throws Error. It does nothing if it is
    /// overtaken by a later call of this or of drop().
    std::function<void()> writerFor(effect::KeepRecoveryCopy copy);
    void drop();

private:
    struct Claim {
        std::filesystem::path folder;
        std::unique_ptr<FolderLock> lock;
    };

    std::filesystem::path m_root;
    Claim m_leftBehind;
    std::atomic<std::uint64_t> m_requests = 0;
    std::mutex m_ownMutex;
    Claim m_own; ///< empty while there is no copy
};

} // namespace turtlemaze
