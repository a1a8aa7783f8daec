#include "window/window.hpp"

#include "draw/maze/turtle.hpp"
#include "formats/read_options.hpp"
#include "platform/desktop.hpp"
#include "platform/environment.hpp"
#include "platform/file_uri.hpp"
#include "window/events.hpp"
#include "window/renderer.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Context.hpp>

#include <thread>

namespace turtlemaze {

namespace {

using FrameClock = std::chrono::steady_clock;
// For where vertical sync does not hold the loop back.
constexpr auto frameTime = std::chrono::milliseconds(16);

sf::String toSfml(std::string_view text) {
    return sf::String::fromUtf8(text.begin(), text.end());
}

/// A window that is open from the start, for the members that are made after it.
struct OpenWindow : sf::RenderWindow {
    explicit OpenWindow(const App& app) { openFor(app, false); }

    void openFor(const App& app, bool fillsScreen) {
        const sf::Vector2u desktop = desktopSize();
        const Vec wanted = app.display().appearance().preferredPixels();
        const sf::Vector2u size(std::min(static_cast<unsigned>(wanted.x), desktop.x),
                                std::min(static_cast<unsigned>(wanted.y), desktop.y));
        openWindow(*this, fillsScreen ? desktop : size, toSfml(app.title()), fillsScreen);
        setProgramName(nativeWindowOf(*this), "turtlemaze");
        if (!fillsScreen && !hasWindowManager())
            setPosition(sf::Vector2i((desktop - size) / 2U));
        turtlemaze::setMinimumSize(nativeWindowOf(*this), 480, 360);
        setVerticalSyncEnabled(true);
    }
};

class MainWindow {
public:
    explicit MainWindow(Launch launch)
        : m_app(std::move(launch)), m_interface(m_app), m_title(m_app.title()), m_window(m_app),
          m_drop(nativeWindowOf(m_window), sf::Context::getFunction),
          m_exposure(nativeWindowOf(m_window)) {
        greetWindow();
    }

    void run() {
        for (FrameClock::time_point last = FrameClock::now(); m_isOpen && !isAskedToEnd();) {
            const FrameClock::time_point now = FrameClock::now();
            // After a stall the turtle carries on from where it was, and does not leap.
            m_interface.send(
                action::Tick{std::min(0.25, std::chrono::duration<double>(now - last).count())});
            last = now;
            m_events.read(m_window, m_interface);
            readDropsAndPastes();
            const bool isExposed = m_exposure.takeExposure();
            if (!m_exposure.isMinimized() && (m_interface.takeChange() || isExposed))
                draw();
            // The title follows the picture, so that it never tells of something not yet shown.
            if (std::string title = m_app.title(); title != m_title) {
                m_title = std::move(title);
                m_window.setTitle(toSfml(m_title));
            }
            for (const Effect effect : m_app.takeEffects())
                perform(effect);
            std::this_thread::sleep_until(now + frameTime);
        }
        m_app.putAway(isAskedToEnd());
    }

private:
    void greetWindow() {
        m_interface.send(action::Resize{pixelAt(sf::Vector2i(m_window.getSize()))});
        drawIcon();
    }

    void drawIcon() {
        constexpr unsigned side = 64;
        sf::RenderTexture texture;
        if (!setSize(texture, {side, side}))
            return;
        const Palette& palette = allPalettes().front();
        Scene scene;
        drawTurtle(scene, Viewport({}, {0, 0, side, side}, 1), {middleOf({0, 0}), -1.F}, palette);
        m_renderer.render(texture, scene, 1, palette.floor);
        texture.display();
        setIcon(m_window, texture.getTexture().copyToImage());
    }

    void readDropsAndPastes() {
        try {
            if (std::optional<std::string> copied = m_clipboard.poll())
                m_interface.send(action::PasteText{std::move(*copied)});
            if (std::optional<Dropped> dropped = m_drop.poll())
                m_interface.send(dropped->listsFiles
                                     ? Action(action::OpenFiles{pathsInUriList(dropped->text)})
                                     : action::PasteText{std::move(dropped->text)});
        } catch (const Error& failure) {
            m_interface.send(action::Fail{failure.diagnostic()});
        }
        if (m_drop.isHovering() != m_app.display().filesAreHovering())
            m_interface.send(action::HoverFiles{m_drop.isHovering()});
    }

    void draw() {
        m_renderer.render(m_window, m_interface.scene(), m_app.display().appearance().scale(),
                          m_app.display().appearance().palette().background);
        m_window.display();
    }

    void paste() {
        if (hasDesktopPart())
            return m_clipboard.start(readClipboard);
        const auto text = sf::Clipboard::getString().toUtf8();
        m_interface.send(action::PasteText{{text.begin(), text.end()}});
    }

    void switchFullScreen() {
        if (hasDesktopPart())
            return toggleFullScreen(nativeWindowOf(m_window));
        m_fillsScreen = !m_fillsScreen;
        m_window.openFor(m_app, m_fillsScreen);
        greetWindow();
    }

    void perform(Effect effect) {
        switch (effect) {
        case Effect::ReadClipboard:
            return paste();
        case Effect::CopyListing:
            return sf::Clipboard::setString(toSfml(m_app.listingToCopy()));
        case Effect::CopyFlags:
            return sf::Clipboard::setString(toSfml(flagsLine(m_app.openMaze().document().options)));
        case Effect::ToggleFullScreen:
            return switchFullScreen();
        case Effect::Quit:
            m_isOpen = false;
        }
    }

    App m_app;
    Interface m_interface;
    std::string m_title;
    OpenWindow m_window;
    FileDrop m_drop;
    ExposureWatch m_exposure;
    Renderer m_renderer;
    EventReader m_events;
    Worker<std::string> m_clipboard;
    bool m_isOpen = true;
    bool m_fillsScreen = false; ///< by SFML's means
};

} // namespace

void requireDisplay() {
    if (const std::optional<std::string> problem =
            displayProblem([] { const sf::Context context; }))
        throw Error("There is no display to open a window on: {}. Without one, use 'turtlemaze "
                    "solve MAZE'.",
                    *problem);
}

void runWindow(Launch launch) {
    // What SFML says there, such as that vertical sync is missing, is harmless.
    sf::err().rdbuf(nullptr);
    launch.desktopScale = desktopScale();
    forgiveVanishedWindows();
    catchRequestsToEnd();
    MainWindow(std::move(launch)).run();
    endAsAsked();
}

} // namespace turtlemaze
