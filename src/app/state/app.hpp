#pragma once

#include "app/state/display/display.hpp"
#include "app/state/launch.hpp"
#include "app/state/lessons/course.hpp"
#include "app/state/modes/mode_switch.hpp"
#include "app/state/popups/overlays.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// Work that is taking long enough to show.
struct Busy {
    std::string_view activity;
    double fraction;
};

/// All the window's state. Only update() changes it, and it touches nothing outside: what it wants
/// done, it returns as effects. It hands each action round its parts, and passes the results of one
/// part on to the next: from the library to the open maze, and from there to the panes.
class App {
public:
    App(Launch launch, ThumbnailPainter paintThumbnail);

    struct Update {
        std::vector<Effect> effects; ///< those of the start too, on the first call
        bool hasChanged;             ///< false if the picture is sure to be the same
    };
    Update update(Action action);

    /// NAME — LABEL — STATE
    std::string title() const;
    /// What a link to what is on show has to say, besides the maze.
    Setup setup() const;
    bool wantsValues() const;
    std::optional<Busy> busy() const;
    /// A command is enabled if every part allows it.
    bool isEnabled(Command command) const;
    /// Whether a command that switches something has it on.
    bool isOn(Command command) const;
    /// What the user must answer before anything else.
    const std::optional<Question>& question() const;

    const Course& course() const { return m_course; }
    /// The lesson's page, unless the user has wandered off from it.
    const LessonPage* lessonPage() const;
    bool isAskingInLesson() const;
    /// At the end of a lesson or of a round of Predict.
    std::optional<ScoreSheet> scoreSheet() const;
    /// Whether a newcomer is still being shown what they can do.
    bool isWelcoming() const { return m_isWelcoming; }
    /// Until they do something, the finer controls are left out.
    bool isUntouched() const { return m_isWelcoming && !m_isTouched; }

    const Abilities& abilities() const { return m_abilities; }
    const Messages& messages() const { return m_space.out.messages; }
    const Overlays& overlays() const { return m_overlays; }
    const Display& display() const { return m_display; }
    const OpenMaze& openMaze() const { return m_space.openMaze; }
    const MazeLibrary& library() const { return m_space.library; }
    const SearchPanes& panes() const { return m_space.panes; }
    const Mode& mode() const { return m_modes.current(); }
    bool isHandedOver() const { return m_space.isHandedOver(); }

private:
    void setUp(const Setup& setup);

    // In app_lessons.cpp. The last two return whether the lesson had a use for it.
    void beginLesson(SharedLesson lesson, std::size_t page);
    void turnLessonTo(std::size_t page);
    void showLessonPage();
    void goToLesson();
    void noticePeeking();
    void closeLesson();
    bool takeLessonKey(KeyPress press);
    bool takeLessonAction(const Action& action);

    // From the user, in app_input.cpp.
    void apply(const Action& action);
    void pressKey(KeyPress press);
    void run(Command command);
    void startProgram(const action::StartProgram& start);
    void copy(std::string text, std::string remark);
    void escape();
    void answer(Answer answer);
    void exportSearch(const action::Export& action);

    // From the host, and from one part to the next, in app.cpp.
    void advance(double seconds);
    void receive(action::Reply& reply);
    void notice(const action::FileChanged& change);
    void followUp();
    void watchFiles();
    void accept(Opened opened);
    void show(Opened opened);
    void introduce(Opened opened);
    MazeLibrary::Context libraryContext();
    /// Does `work`, and puts its failure in the banner.
    void attempt(const std::function<void()>& work);

    Abilities m_abilities;
    RunOptions m_runOptions;
    Overlays m_overlays;
    Display m_display;
    Workspace m_space;
    ModeSwitch m_modes;
    Course m_course;
    bool m_isWelcoming = false;
    bool m_isTouched = false;
    std::vector<WatchedFile> m_watched;
    bool m_opensPaused = false;
    bool m_hasChanged = false;
    bool m_isClosed = false;
};

} // namespace turtlemaze
