#pragma once

#include "app/interface.hpp"
#include "desktop/file_watch.hpp"
#include "desktop/jobs.hpp"
#include "desktop/recovery_folder.hpp"
#include "desktop/settings_file.hpp"

#include <deque>
#include <filesystem>
#include <utility>
#include <vector>

namespace turtlemaze {

/// Where a window keeps things. In one that is empty, nothing is kept.
struct UserFolders {
    std::filesystem::path settings;
    std::filesystem::path state;
};

/// Runs the app on a desktop: it does the app's effects with threads and files. It needs no window,
/// and hands on the few effects that do.
class DesktopHost {
public:
    /// It fills in what `launch` leaves to a host, but for the desktop's scale.
    DesktopHost(Launch launch, const UserFolders& folders);

    /// For the next frame.
    void post(Input input) { m_inputs.push_back(std::move(input)); }

    /// Lets `seconds` pass, and gives the app all that has been posted or has ended meanwhile.
    /// Returns the picture if it has changed, together with the effects that are the window's.
    Output runFrame(double seconds);

    /// The last call. Unless it `wasForced`, the user has let unsaved edits go.
    void close(bool wasForced);

    bool isWorking() const { return m_jobs.areRunning(); }
    const App& app() const { return m_interface.app(); }
    const WindowPicture& picture() { return m_interface.picture(); }

private:
    Launch withFindings(Launch launch);
    /// Ahead of all that is waiting.
    void postFirst(std::vector<Action> actions);
    void start(Effect effect);

    SettingsFile m_settings;
    RecoveryFolder m_recovery;
    FileWatch m_watch;
    Interface m_interface;
    std::deque<Input> m_inputs;
    std::vector<Effect> m_forWindow;
    bool m_isFallingBehind = false; ///< in this frame, work was cancelled that had not ended
    Jobs m_jobs;                    ///< last, so that they end before anything that they use
};

} // namespace turtlemaze
