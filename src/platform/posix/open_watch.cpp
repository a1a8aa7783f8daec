#include "platform/open_watch.hpp"

#include <unistd.h>

#include <array>
#include <cstring>

#ifdef __linux__
#include <sys/inotify.h>
#endif

namespace turtlemaze {

OpenWatch::OpenWatch() {
#ifdef __linux__
    m_descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
#endif
}

void OpenWatch::watch([[maybe_unused]] const std::filesystem::path& path) {
#ifdef __linux__
    if (const int watch = inotify_add_watch(m_descriptor, path.c_str(), IN_OPEN | IN_ONESHOT);
        watch >= 0)
        m_watches[path] = watch;
#endif
}

OpenWatch::~OpenWatch() {
    close(m_descriptor);
}

std::optional<bool> OpenWatch::wasOpened(const std::filesystem::path& path) {
    const auto watch = m_watches.find(path);
    if (watch == m_watches.end())
        return std::nullopt;
#ifdef __linux__
    std::array<char, 4096> events{};
    for (ssize_t count = 0; (count = read(m_descriptor, events.data(), events.size())) > 0;) {
        inotify_event event{};
        for (std::size_t at = 0; at < static_cast<std::size_t>(count);
             at += sizeof event + event.len) {
            std::memcpy(&event, events.data() + at, sizeof event);
            m_opened.insert(event.wd);
        }
    }
#endif
    return m_opened.contains(watch->second);
}

} // namespace turtlemaze
