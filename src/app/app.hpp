#pragma once

#include "app/display/display.hpp"
#include "app/files/maze_library.hpp"
#include "app/popups/overlays.hpp"
#include "students/run/execution.hpp"

namespace turtlemaze {

/// How the window starts.
struct Launch {
    Document document;
    std::filesystem::path folder; ///< to open next, if the command line named one
    ReadOptions folderOptions;
    std::vector<MazeSource> moreMazes; ///< for the gallery
    Method method;
    bool namesSearch = false;
    std::optional<Program> solver; ///< which the user has agreed to by naming it
    RunOptions runOptions;
    bool paused = false;
    std::optional<double> speed;
    std::filesystem::path settingsFolder;
    std::filesystem::path stateFolder; ///< for recovery copies; with none, none are kept
    float desktopScale = 1;
    std::function<std::uint64_t()> newSeed = freshSeed;
};

/// Work that is taking long enough to show.
struct Busy {
    std::string_view activity;
    double fraction;
};

/// The window's state, with no window. It hands actions round its parts, and passes the results of
/// one part on to the next: from the library to the open maze, and from there to the panes.
class App {
public:
    explicit App(Launch launch);

    /// Applies `action`, and returns whether the picture may have changed.
    bool update(const Action& action);
    std::vector<Effect> takeEffects() { return std::exchange(m_effects, {}); }

    /// Waits until no work is running, for tests and benchmarks.
    void settle();

    /// The last call, as the window closes. Unless it `wasForced`, the user has let unsaved edits
    /// go.
    void putAway(bool wasForced) { m_openMaze.putAway(wasForced); }

    /// NAME — LABEL — STATE
    std::string title() const;
    std::string listingToCopy() const;
    bool wantsValues() const {
        return isOn(Command::Values) || isOn(Command::Tree) || mode().needsValues();
    }
    std::optional<Busy> busy() const;
    bool isEnabled(Command command) const;
    /// Whether a command that switches something has it on.
    bool isOn(Command command) const;

    /// What the user must answer before anything else.
    const std::optional<Question>& question() const {
        return m_openMaze.question() ? m_openMaze.question() : m_library.question();
    }

    const Messages& messages() const { return m_messages; }
    const Overlays& overlays() const { return m_overlays; }
    const Display& display() const { return m_display; }
    const OpenMaze& openMaze() const { return m_openMaze; }
    const MazeLibrary& library() const { return m_library; }
    const SearchPanes& panes() const { return m_panes; }
    const Mode& mode() const { return m_modes.current(); }

private:
    void apply(const Action& action);
    void run(Command command);
    void pressKey(KeyPress press);
    void escape();
    void answer(Answer answer);
    void exportSearch(const action::Export& action);
    void advance(double seconds);

    bool isWorking() const;
    void collect(std::chrono::milliseconds patience);
    void accept(Opened opened);
    void show(Opened opened);
    void introduce(Opened opened);
    /// Does `work`, and puts its failure in the banner.
    void attempt(const std::function<void()>& work);

    Messages m_messages;
    Overlays m_overlays;
    Display m_display;
    OpenMaze m_openMaze;
    MazeLibrary m_library;
    SearchPanes m_panes;
    ModeSwitch m_modes;
    std::array<Part*, 6> m_parts = {&m_overlays, &m_display, &m_openMaze,
                                    &m_library,  &m_panes,   &m_modes};

    RunOptions m_runOptions;
    bool m_opensPaused = false;
    bool m_hasChanged = false;
    std::vector<Effect> m_effects;
};

} // namespace turtlemaze
