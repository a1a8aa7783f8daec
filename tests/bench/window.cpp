#include "bench/bench.hpp"
#include "desktop/desktop_host.hpp"
#include "window/renderer.hpp"

#include <SFML/Graphics/RectangleShape.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <random>
#include <thread>

namespace turtlemaze {

namespace {

struct Display {
    Display() { openWindow(window, {1280, 800}, "benchmark"); }

    sf::RenderWindow window;
    Renderer renderer;
};

Display& display() {
    static auto* const shared = new Display; // never freed: SFML's own statics may go first
    return *shared;
}

/// Runs frames, in which no time passes for the app, until `isDone`.
void runUntil(DesktopHost& host, const std::function<bool()>& isDone) {
    for (host.runFrame(0); !isDone(); host.runFrame(0))
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

void finishWork(DesktopHost& host) {
    runUntil(host, [&] { return !host.isWorking(); });
}

/// The whole app, on one maze and search at a time.
DesktopHost& hostFor(const std::string& search, const std::string& kind, int side) {
    static std::string current;
    static std::optional<DesktopHost> host;
    if (const std::string wanted = search + kind + std::to_string(side);
        std::exchange(current, wanted) != wanted) {
        host.emplace(Launch{.document = {.source = {"bench"}, .file = {benchMaze(kind, side)}},
                            .method = {&searchNamed(search)}},
                     UserFolders());
        finishWork(*host);
    }
    return *host;
}

/// The seconds from the drop of a file until the first frame of its search is ready to draw.
double openToFirstFrame(const std::string& search, const std::string& kind) {
    const std::string file = benchFile(kind);
    const std::shared_ptr<const Maze> first = benchMaze(kind, 51);
    DesktopHost host(
        {.document = {.source = {"bench"}, .file = {first}}, .method = {&searchNamed(search)}}, {});
    finishWork(host);
    const auto dropped = std::chrono::steady_clock::now();
    host.post(action::OpenFiles{{file}});
    const SearchPanes& panes = host.app().panes();
    runUntil(host, [&] { return !host.isWorking() || (panes.maze() != first && panes.isReady()); });
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - dropped;
    return panes.maze() != first && panes.isReady() ? taken.count() : NAN;
}

/// Until the replay, its picture and the panels are ready to draw.
std::size_t seekAtRandom(const std::string& search, const std::string& kind) {
    constexpr std::size_t seeks = 20;
    static std::mt19937 random(5);
    DesktopHost& host = hostFor(search, kind, 4001);
    const std::size_t last = host.app().panes().playback().last();
    for (std::size_t i = 0; i < seeks; ++i) {
        host.post(action::Seek{random() % last});
        benchmark::DoNotOptimize(host.runFrame(0).scene);
    }
    return seeks;
}

void measureOpening(const std::string& search, const std::string& kind) {
    const std::string name = search + '/' + kind;
    measure("program/" + name, [=] {
        runProcess({PROGRAM, "solve", benchFile(kind), "-a", search, "--show", "none"});
        return 1;
    });
    measureFigure("first-frame/" + name, [=] {
        std::array<double, 7> times{};
        std::ranges::generate(times, [&] { return openToFirstFrame(search, kind); });
        std::ranges::sort(times);
        return times[times.size() / 2];
    });
    measure("seek/" + name, [=] { return seekAtRandom(search, kind); });
}

/// A second's play from the middle of a queue search, at the speed that the window starts with.
/// `view` is switched on for it, unless it is Fit, which changes nothing.
std::size_t playFrames(const std::string& kind, int side, Command view) {
    constexpr std::size_t frames = 30;
    DesktopHost& host = hostFor("bfs", kind, side);
    const std::size_t last = host.app().panes().playback().last();
    if (!host.app().isOn(view)) {
        host.post(action::ShowValue{});
        for (const Command other : {Command::Tree, Command::Present})
            if (host.app().isOn(other))
                host.post(other);
        host.post(view);
        finishWork(host);
    }
    host.post(action::Seek{last / 2});
    host.post(Command::PlayPause);
    for (std::size_t i = 0; i < frames; ++i) {
        host.runFrame(1.0 / frames);
        display().renderer.render(display().window, host.picture().scene,
                                  host.app().display().appearance().scale(),
                                  allPalettes().front().background);
        display().window.display();
    }
    return frames;
}

std::size_t drawShapePerSquare() {
    const Maze& maze = *benchMaze("perfect", 501);
    sf::RenderWindow& window = display().window;
    window.setView(window.getDefaultView());
    window.clear();
    const float side = 800.F / 501;
    sf::RectangleShape shape({side, side});
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            shape.setPosition(sf::Vector2f(sf::Vector2i(col, row)) * side);
            shape.setFillColor(maze.isWall(Point::at(row, col)) ? sf::Color::Blue
                                                                : sf::Color::White);
            window.draw(shape);
        }
    }
    window.display();
    return 1;
}

/// The percentage of a core that the real program takes over ten paused seconds.
double idleLoad() {
    const std::string script = fmt::format(
        "'{}' '{}' -a bfs --paused & ticks() {{ awk '{{print $14 + $15}}' /proc/$!/stat; }}; "
        "sleep 4; before=$(ticks); sleep 10; echo $(($(ticks) - before)); kill $!",
        PROGRAM, benchFile("perfect"));
    double ticks = NAN;
    FILE* output = popen(script.c_str(), "r");
    const bool isRead = std::fscanf(output, "%lf", &ticks) == 1;
    pclose(output);
    return isRead ? 100 * ticks / static_cast<double>(sysconf(_SC_CLK_TCK)) / 10 : NAN;
}

} // namespace

void addWindowBenchmarks() {
    for (const auto& [search, kind] : windowCases)
        measureOpening(search, kind);
    for (const std::string kind : {"perfect", "scatter"}) {
        for (const int side : {51, 501, 4001}) {
            measure(fmt::format("frame/{}/{}", kind, side),
                    [=] { return playFrames(kind, side, Command::Fit); });
            for (const Command view : {Command::Values, Command::Tree, Command::Present})
                if (side != 501)
                    measure(fmt::format("frame/{}/{}/{}", kind, side, infoFor(view).label),
                            [=] { return playFrames(kind, side, view); });
        }
    }
    measure("shapes/501", drawShapePerSquare);
    measureFigure("idle", idleLoad);
}

} // namespace turtlemaze
