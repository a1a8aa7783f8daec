#pragma once

#include "app/host/effect.hpp"
#include "app/state/display/settings.hpp"

#include <filesystem>
#include <utility>

namespace turtlemaze {

/// Keeps the text of the settings.
class SettingsFile {
public:
    /// With an empty `folder` it keeps nothing.
    explicit SettingsFile(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// A file that is there but cannot be read gives an empty text, and so counts as damaged.
    StoredSettings read() const;
    /// Throws Error if it cannot be written.
    void change(const effect::ChangeSettings& change) const;

private:
    std::filesystem::path m_folder;
};

} // namespace turtlemaze
