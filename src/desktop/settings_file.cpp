#include "desktop/settings_file.hpp"

#include "disk/read_files.hpp"
#include "platform/files.hpp"
#include "support/error.hpp"

namespace turtlemaze {

StoredSettings SettingsFile::read() const {
    const std::string file = (m_folder / "settings.json").string();
    if (std::error_code ignored; m_folder.empty() || !std::filesystem::exists(file, ignored))
        return {file};
    try {
        Progress unwatched;
        return {file, readBytes(file, unwatched)};
    } catch (const Error&) {
        return {file, ""};
    }
}

void SettingsFile::change(const effect::ChangeSettings& change) const {
    if (m_folder.empty())
        return;
    const StoredSettings stored = read();
    std::error_code ignored; // the write reports it
    std::filesystem::create_directories(m_folder, ignored);
    try {
        writeAtomically(stored.place, change.rewrite(stored.text));
    } catch (const Error&) {
        throw Error("The theme and scale will not be remembered, as {} cannot be written. Check "
                    "that folder's permissions and free space.",
                    m_folder.string());
    }
}

} // namespace turtlemaze
