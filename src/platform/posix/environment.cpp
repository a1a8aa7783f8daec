#include "platform/environment.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <random>

namespace turtlemaze {

static std::filesystem::path ourFolder(const char* variable, const char* belowHome) {
    if (const char* given = std::getenv(variable); given != nullptr && *given == '/')
        return std::filesystem::path(given) / "turtlemaze";
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0')
        return std::filesystem::path(home) / belowHome / "turtlemaze";
    return {};
}

std::filesystem::path configFolder() {
    return ourFolder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path stateFolder() {
    return ourFolder("XDG_STATE_HOME", ".local/state");
}

std::string hostName() {
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return name.data();
}

static std::atomic<int> endingSignal = 0;

void catchRequestsToEnd() {
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        struct sigaction action {};
        sigaction(number, nullptr, &action);
        if (action.sa_handler == SIG_IGN) // as under nohup
            continue;
        action.sa_handler = [](int caught) { endingSignal = caught; };
        action.sa_flags = SA_RESTART | SA_RESETHAND;
        sigaction(number, &action, nullptr);
    }
}

bool isAskedToEnd() {
    return endingSignal != 0;
}

void endAsAsked() {
    if (isAskedToEnd())
        raise(endingSignal);
}

bool errorsGoToTerminal() {
    const char* terminal = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && terminal != nullptr &&
           std::string_view(terminal) != "dumb";
}

std::uint64_t seedFromSystem() {
    return std::random_device()() % 1'000'000;
}

} // namespace turtlemaze
