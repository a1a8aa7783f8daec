// SFML has no drop event and discards the client messages that XDND is made of. So they are
// overheard on SFML's connection, and a second connection answers them.
#include "platform/job.hpp"
#include "platform/x11/overhearing.hpp"
#include "platform/x11/selection.hpp"

#include <X11/Xatom.h>

#include <algorithm>

namespace turtlemaze {

class FileDrop::Target {
public:
    Target(::Window window, Display* windowDisplay, Connection connection)
        : m_window(window), m_messages(windowDisplay), m_connection(std::move(connection)) {
        const Atom version = 5;
        XChangeProperty(display(), m_window, atom("XdndAware"), XA_ATOM, 32, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(&version), 1);
        XFlush(display());
    }

    bool isHovering() const { return m_isHovering && !m_type.empty(); }

    std::optional<Dropped> poll() {
        while (const std::optional<XEvent> event = m_messages.take())
            answer(event->xclient);
        for (XEvent event; XPending(display()) > 0;) {
            XNextEvent(display(), &event);
            if (event.type == DestroyNotify && event.xdestroywindow.window == m_source)
                m_isHovering = false;
        }
        if (!m_fetch || !m_fetch->isDone())
            return std::nullopt;
        try {
            Dropped dropped = std::exchange(m_fetch, nullptr)->take();
            finish(!dropped.text.empty());
            return dropped;
        } catch (...) {
            finish(false);
            throw;
        }
    }

private:
    static constexpr const char* listOfFiles = "text/uri-list";

    Display* display() const { return m_connection.get(); }
    Atom atom(const char* name) const { return atomNamed(display(), name); }

    void answer(const XClientMessageEvent& message) {
        const auto source = static_cast<::Window>(message.data.l[0]);
        if (message.message_type == atom("XdndEnter")) {
            m_source = source;
            m_isHovering = true;
            m_type = bestTypeOffered(message);
            XSelectInput(display(), m_source, StructureNotifyMask); // one that quits sends no leave
        }
        // Mutter sends a leave between the drop and its data, so only a hover can be ended here.
        if (source != m_source || !m_isHovering)
            return;
        const bool isWanted = !m_type.empty();
        if (message.message_type == atom("XdndPosition")) {
            reply("XdndStatus", {0, isWanted ? 1 : 0, 0, 0, action(isWanted)});
        } else if (message.message_type == atom("XdndLeave")) {
            m_isHovering = false;
        } else if (message.message_type == atom("XdndDrop")) {
            m_isHovering = false;
            if (!isWanted)
                return finish(false);
            m_fetch = std::make_unique<Job<Dropped>>(
                [type = m_type, time = message.data.l[2]](const Progress& progress) {
                    return Dropped{readSelection("XdndSelection", {type}, time, progress),
                                   type == listOfFiles};
                });
        }
    }

    std::string bestTypeOffered(const XClientMessageEvent& enter) const {
        std::vector<long> types(enter.data.l + 2, enter.data.l + 5);
        if (const bool hasMoreTypes = (enter.data.l[1] & 1) != 0; hasMoreTypes) {
            const std::string bytes = readProperty(display(), m_source, atom("XdndTypeList")).first;
            types.resize(bytes.size() / sizeof(long));
            bytes.copy(reinterpret_cast<char*>(types.data()), types.size() * sizeof(long));
        }
        for (const char* type :
             {listOfFiles, "UTF8_STRING", "text/plain;charset=utf-8", "text/plain", "STRING"})
            if (std::ranges::count(types, static_cast<long>(atom(type))) > 0)
                return type;
        return {};
    }

    long action(bool accepted) const {
        return accepted ? static_cast<long>(atom("XdndActionCopy")) : 0;
    }

    void reply(const char* type, std::array<long, 5> data) const {
        data[0] = static_cast<long>(m_window);
        sendMessage(display(), m_source, m_source, type, data);
    }

    void finish(bool accepted) const {
        reply("XdndFinished", {0, accepted ? 1 : 0, action(accepted)});
    }

    ::Window m_window;
    Overhearing<ClientMessage> m_messages;
    Connection m_connection;
    ::Window m_source = None;
    bool m_isHovering = false;
    std::string m_type; ///< that would be asked for; empty if none will do
    std::unique_ptr<Job<Dropped>> m_fetch;
};

FileDrop::FileDrop(NativeWindow window, GlFunctionFinder findGlFunction) {
    Display* windowDisplay = displayOfWindow(findGlFunction);
    if (Connection connection = connectToDisplay(); connection && windowDisplay != nullptr)
        m_target = std::make_unique<Target>(window, windowDisplay, std::move(connection));
}

FileDrop::~FileDrop() = default;

std::optional<Dropped> FileDrop::poll() {
    return m_target ? m_target->poll() : std::nullopt;
}

bool FileDrop::isHovering() const {
    return m_target && m_target->isHovering();
}

} // namespace turtlemaze
