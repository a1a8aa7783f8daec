#pragma once

#include "desktop/desktop_host.hpp"
#include "helpers/user.hpp"

namespace turtlemaze {

/// One who uses the app on the desktop's own host, with real threads and files but no window.
class DesktopUser : public Person {
public:
    explicit DesktopUser(Launch launch = launchOn("garden"), const UserFolders& folders = {});

    void send(Input input) override;
    const App& app() const override { return m_host.app(); }
    const WindowPicture& picture() override { return m_host.picture(); }

    /// Returns after one frame, whatever is still running.
    void sendOnly(Input input);
    void awaitWork();
    void close(bool wasForced) { m_host.close(wasForced); }
    bool hasQuit() const { return m_hasQuit; }

private:
    void runFrame(double seconds);

    DesktopHost m_host;
    bool m_hasQuit = false;
};

} // namespace turtlemaze
