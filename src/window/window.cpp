#include "window/window.hpp"

#include "draw/maze/turtle.hpp"
#include "hosting/disk_files.hpp"
#include "platform/desktop.hpp"
#include "platform/environment.hpp"
#include "support/error.hpp"
#include "window/events.hpp"
#include "window/renderer.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Context.hpp>

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>
#include <variant>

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
        : m_host(std::move(launch), {configFolder(), stateFolder()}), m_title(m_host.app().title()),
          m_window(m_host.app()), m_drop(nativeWindowOf(m_window), sf::Context::getFunction),
          m_exposure(nativeWindowOf(m_window)) {
        greetWindow();
    }

    void run() {
        for (FrameClock::time_point last = FrameClock::now(); m_isOpen && !isAskedToEnd();) {
            const FrameClock::time_point now = FrameClock::now();
            m_events.read(m_window, m_host);
            readDrops();
            readExposure();
            // After a stall the turtle carries on from where it was, and does not leap.
            const Output output =
                m_host.runFrame(std::min(0.25, std::chrono::duration<double>(now - last).count()));
            last = now;
            if (output.scene != nullptr)
                draw(*output.scene);
            // The title follows the picture, so that it never tells of something not yet shown.
            if (std::string title = m_host.app().title(); title != m_title) {
                m_title = std::move(title);
                m_window.setTitle(toSfml(m_title));
            }
            for (const Effect& effect : output.effects)
                perform(effect);
            std::this_thread::sleep_until(now + frameTime);
        }
        m_host.close(isAskedToEnd());
    }

private:
    void greetWindow() {
        m_host.post(action::Resize{pixelAt(sf::Vector2i(m_window.getSize()))});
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

    void readDrops() {
        try {
            if (std::optional<Dropped> dropped = m_drop.poll())
                m_host.post(dropped->listsFiles
                                ? Action(action::OpenFiles{pathsInAddresses(dropped->text)})
                                : action::PasteText{std::move(dropped->text)});
        } catch (const Error& failure) {
            m_host.post(action::Fail{failure.diagnostic()});
        }
        if (m_drop.isHovering() != m_host.app().display().filesAreHovering())
            m_host.post(action::HoverFiles{m_drop.isHovering()});
    }

    void readExposure() {
        const bool wasMinimized = m_exposure.isMinimized();
        if (m_exposure.takeExposure() || m_exposure.isMinimized() != wasMinimized)
            m_host.post(input::Expose{!m_exposure.isMinimized()});
    }

    void draw(const Scene& scene) {
        const Appearance& appearance = m_host.app().display().appearance();
        m_renderer.render(m_window, scene, appearance.scale(), appearance.palette().background);
        m_window.display();
    }

    void switchFullScreen() {
        if (hasDesktopPart())
            return toggleFullScreen(nativeWindowOf(m_window));
        m_fillsScreen = !m_fillsScreen;
        m_window.openFor(m_host.app(), m_fillsScreen);
        greetWindow();
    }

    /// One of those that the host leaves to a window.
    void perform(const Effect& effect) {
        if (const auto* read = std::get_if<effect::ReadClipboard>(&effect)) {
            const auto text = sf::Clipboard::getString().toUtf8();
            m_host.post(action::Reply{read->task, std::string(text.begin(), text.end())});
        } else if (const auto* write = std::get_if<effect::WriteClipboard>(&effect)) {
            sf::Clipboard::setString(toSfml(write->text));
        } else if (std::holds_alternative<effect::ToggleFullScreen>(effect)) {
            switchFullScreen();
        } else if (std::holds_alternative<effect::Quit>(effect)) {
            m_isOpen = false;
        }
    }

    DesktopHost m_host;
    std::string m_title;
    OpenWindow m_window;
    FileDrop m_drop;
    ExposureWatch m_exposure;
    Renderer m_renderer;
    WindowEvents m_events;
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
