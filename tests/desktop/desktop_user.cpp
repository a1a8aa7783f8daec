#include "desktop/desktop_user.hpp"

#include <chrono>
#include <thread>
#include <utility>

namespace turtlemaze {

DesktopUser::DesktopUser(Launch launch, const UserFolders& folders)
    : m_host(std::move(launch), folders) {
    runFrame(0);
    awaitWork();
}

void DesktopUser::send(Input input) {
    sendOnly(std::move(input));
    awaitWork();
}

void DesktopUser::sendOnly(Input input) {
    // The host makes the ticks, as it has its own use for the time.
    const auto* action = std::get_if<Action>(&input);
    if (const auto* tick = std::get_if<action::Tick>(action))
        return runFrame(tick->seconds);
    m_host.post(std::move(input));
    runFrame(0);
}

void DesktopUser::awaitWork() {
    while (m_host.isWorking()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        runFrame(0);
    }
}

void DesktopUser::runFrame(double seconds) {
    for (const Effect& effect : m_host.runFrame(seconds).effects)
        m_hasQuit = m_hasQuit || std::holds_alternative<effect::Quit>(effect);
}

} // namespace turtlemaze
