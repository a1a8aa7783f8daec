#include "window/desktop.hpp"

#include "platform/desktop.hpp"
#include "support/words.hpp"
#include "window/screenshot.hpp"

#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

namespace turtlemaze {

Background::Background(const std::string& command) : m_id(fork()) {
    if (m_id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execl("/bin/sh", "sh", "-c", ("exec " + command).c_str(), nullptr);
        _exit(127);
    }
}

Background::~Background() {
    if (!status()) {
        kill(m_id, SIGTERM);
        if (!eventually([&] { return status().has_value(); }))
            kill(m_id, SIGKILL);
    }
}

std::optional<int> Background::status() {
    if (int result = 0; !m_status && waitpid(m_id, &result, WNOHANG) == m_id)
        m_status = WIFEXITED(result) ? WEXITSTATUS(result) : -1;
    return m_status;
}

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    for (; !condition(); std::this_thread::sleep_for(std::chrono::milliseconds(25)))
        if (std::chrono::steady_clock::now() > deadline)
            return false;
    return true;
}

void RealWindow::SetUp() {
    server.emplace(fmt::format(
        "Xvfb -displayfd 1 -noreset -screen 0 1600x1000x24 -nolisten tcp >'{}' 2>/dev/null",
        folder / "display"));
    ASSERT_TRUE(eventually([&] { return contentsOf(folder / "display").ends_with('\n'); }));
    setenv("DISPLAY", (':' + std::string(trimmed(contentsOf(folder / "display")))).c_str(), 1);
    setenv("XDG_CONFIG_HOME", (folder / "config").c_str(), 1);
    setenv("XDG_STATE_HOME", (folder / "state").c_str(), 1);
    windowManager.emplace(
        fmt::format("openbox --startup 'touch {}' >/dev/null 2>&1", folder / "managed"));
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "managed"); }));
}

void RealWindow::TearDown() {
    if (!program)
        return;
    if (!program->status())
        keys("ctrl+q");
    EXPECT_TRUE(eventually([&] { return program->status().has_value(); }));
    EXPECT_EQ(program->status(), 0) << contentsOf(folder / "errors");
}

void RealWindow::launch(const std::string& arguments, const std::string& environment) {
    // Mesa and Xlib never free some of their memory, so leaks are left to the tests without a
    // window.
    program.emplace(fmt::format("env -C / ASAN_OPTIONS=detect_leaks=0 {} '{}' {} 2>'{}'",
                                environment, PROGRAM, arguments, folder / "errors"));
    // Openbox still calls a closed window active, and the next one takes its id before it is shown.
    // So this asks the server for the focus.
    ASSERT_TRUE(eventually([&] {
        window = trimmed(shell("xdotool getwindowfocus -f").out);
        return title().find(" — ") != std::string::npos;
    })) << contentsOf(folder / "errors");
    xdotool("mousemove 0 0");
    ASSERT_TRUE(eventually([&] { return count(rgb(0), {0, 0, 4, 4}) == 0; }));
}

void RealWindow::xdotool(const std::string& arguments) const {
    EXPECT_EQ(shell("xdotool " + arguments).status, 0) << arguments;
}

void RealWindow::pointAt(Vec place) const {
    xdotool(fmt::format("mousemove --window {} {:.0f} {:.0f}", window, place.x, place.y));
}

void RealWindow::click(Vec place) const {
    pointAt(place);
    xdotool("click 1");
}

void RealWindow::resize(int width, int height) const {
    xdotool(fmt::format("windowmove {0} 10 30 windowsize {0} {1} {2}", window, width, height));
    EXPECT_TRUE(eventually([&] { return size().x == static_cast<float>(width); }));
}

void RealWindow::paste(const std::string& text) {
    clipboard.emplace("xclip -quiet -selection clipboard " + folder.write("copied", text) +
                      " 2>/dev/null");
    ASSERT_TRUE(eventually([&] { return shell("xclip -o -selection clipboard").out == text; }));
    keys("ctrl+v");
}

void RealWindow::drop(const Rows& paths) {
    if (!hasDesktopPart())
        return paste(paths.front() == "--text" ? paths.back() : joined(paths));
    std::string command = fmt::format("'{}/tests/window/drop-file' {}", PROJECT_FOLDER, window);
    for (const std::string& path : paths)
        command += " '" + path + "'";
    const Outcome outcome = shell(command);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

Vec RealWindow::size() const {
    const Screenshot shot = takeScreenshot(window);
    return {static_cast<float>(shot.width), static_cast<float>(shot.height)};
}

std::string RealWindow::title() const {
    return std::string(trimmed(shell("xdotool getwindowname " + window).out));
}

testing::AssertionResult RealWindow::titleBecomes(const std::string& expected) const {
    if (eventually([&] { return title() == expected; }))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "The title is: " << title();
}

int RealWindow::count(Color color, Rect area) const {
    const Screenshot shot = takeScreenshot(window);
    area = area.overlap({0, 0, static_cast<float>(shot.width), static_cast<float>(shot.height)});
    const std::uint32_t wanted = color.red << 16U | color.green << 8U | color.blue;
    int found = 0;
    for (int y = static_cast<int>(area.y); y < static_cast<int>(area.bottom()); ++y) {
        const std::uint32_t* row = &shot.pixels[y * shot.width];
        for (int x = static_cast<int>(area.x), right = static_cast<int>(area.right()); x < right;
             ++x)
            found += (row[x] & 0xFFFFFFU) == wanted ? 1 : 0;
    }
    return found;
}

testing::AssertionResult RealWindow::shows(Color color, int least, Rect area) const {
    if (eventually(
            [&] { return least == 0 ? count(color, area) == 0 : count(color, area) >= least; }))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << count(color, area) << " pixels have that colour";
}

} // namespace turtlemaze
