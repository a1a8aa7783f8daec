#pragma once

#include "app/action.hpp"
#include "app/camera.hpp"
#include "app/drive.hpp"
#include "app/editor.hpp"
#include "app/gallery.hpp"
#include "app/messages.hpp"
#include "app/opener.hpp"
#include "app/quiz.hpp"
#include "app/saver.hpp"
#include "app/screen.hpp"
#include "app/stage.hpp"

namespace turtlemaze {

/// How the window starts.
struct Launch {
    Document document;
    std::filesystem::path folder; ///< to open next, if the command line named one
    ReadOptions folderOptions;
    Method method;
    bool paused = false;
    std::optional<double> speed;
    std::filesystem::path settingsFolder;
    float desktopScale = 1;
};

/// Compare is the mode in which the stage has several panes.
enum class Mode { Watch, Compare, Drive, Predict, Edit, Review };

/// What lies over the window and takes its keys.
enum class Overlay { None, Help, Gallery, Menu, Rules, Generate, Export };

/// Work that is taking long enough to show.
struct Busy {
    std::string_view activity;
    double fraction;
};

/// The window's state, with no window. It passes each action to the part that it concerns.
class App {
public:
    explicit App(Launch launch);

    /// Applies `action`, and returns whether the picture may have changed.
    bool update(const Action& action);
    std::vector<Effect> takeEffects() { return std::exchange(m_effects, {}); }

    /// Waits until no load or search is running.
    void settle();

    /// NAME — LABEL — STATE
    std::string title() const;
    Mode mode() const;
    Overlay overlay() const { return m_overlay; }
    std::optional<Busy> busy() const;
    bool isEnabled(Command command) const;

    /// Whether a command that switches something has it on.
    bool isOn(Command command) const;

    const Document& document() const { return m_document; }
    const Stage& stage() const { return m_stage; }
    const Camera& camera() const { return m_camera; }
    const Screen& screen() const { return m_screen; }
    const Gallery& gallery() const { return m_gallery; }
    const Messages& messages() const { return m_messages; }
    const std::optional<Drive>& drive() const { return m_drive; }
    const std::optional<Quiz>& quiz() const { return m_quiz; }
    const Editor& editor() const { return m_editor; }
    const std::optional<Review>& review() const { return m_review; }
    const Recipe& recipe() const { return m_recipe; }
    const std::optional<Question>& question() const { return m_question; }
    bool isHandedOver() const { return m_stage.maze() != m_document.file.maze; }
    bool filesAreHovering() const { return m_filesAreHovering; }
    std::size_t listScroll() const { return m_listScroll; }

private:
    /// What waits on the user's word about unsaved changes: a maze to show, or else quitting.
    struct Postponed {
        std::optional<Opened> opened;
    };

    // app_editing.cpp
    void handle(Brush brush) { m_editor.setBrush(brush); }
    void handle(action::Stroke action);
    void handle(action::EndStroke /*action*/) { m_editor.endStroke(); }
    void handle(action::ResizeMaze action);
    void handle(const action::Generate& action);
    void clearMaze();
    void showEdits();

    // app_saving.cpp
    void handle(action::Export action);
    void handle(Answer answer);
    void save();
    void saveAs();
    void finishSaving(const SaveTask& task);
    void ask(Question question);
    void protectEdits(std::optional<Opened> next);
    void goOn();
    std::filesystem::path suggestedPath(std::string_view ending) const;

    // app_keys.cpp: what a key means just now
    void handle(KeyPress press);
    bool overlayTakes(KeyPress press);
    bool modeTakes(KeyPress press);

    // app_commands.cpp
    void handle(Command command);
    void toggleOverlay(Overlay overlay);
    void toggleMode(Mode wanted);
    void leaveMode();
    void escape();
    void restart();
    void handOver();
    void forgetHandOver();
    void changeScale(int notches);

    // app_files.cpp
    void handle(const action::OpenFiles& action);
    void handle(const action::PasteText& action);
    void handle(action::OpenFromGallery action);
    Exercise exercise() const {
        return {m_document.file.maze, m_review ? m_review->asked : m_stage.selected().method};
    }
    void startReview(Review review);
    void endReview();
    void pick(Point square);
    void reread(const ReadOptions& options);
    void accept(Opened opened);
    void show(Opened opened);
    void showNotes(std::vector<std::string> problems, bool wasCorrected = false);

    // app.cpp
    void handle(action::Tick action);
    void handle(action::Resize action);
    void handle(action::ChooseSearch action);
    void handle(const action::SetRules& action);
    void handle(action::Seek action);
    void handle(action::ClickSquare action);
    void handle(action::ScrollList action) { m_listScroll = action.row; }
    void handle(const action::Zoom& action) {
        m_camera.zoom(action.viewport, action.anchor, action.factor);
    }
    void handle(const action::Pan& action) { m_camera.pan(action.viewport, action.by); }
    void handle(action::SelectPane action) { m_stage.select(action.pane); }
    void handle(action::AddPane action);
    void handle(action::RemovePane action) { m_stage.removePane(action.pane); }
    void handle(action::HoverFiles action) { m_filesAreHovering = action.isHovering; }
    void handle(action::ScrollGallery action) {
        m_gallery.scroll(action.firstRow - m_gallery.firstRow());
    }
    void handle(action::DismissBanner /*action*/) { m_messages.banner.reset(); }
    void collect(std::chrono::milliseconds patience);
    void report(const std::exception& failure);
    Vec turtlePosition() const;

    Document m_document;
    Editor m_editor;
    Stage m_stage;
    Screen m_screen;
    Camera m_camera;
    Gallery m_gallery;
    Opener m_opener;
    Worker<std::vector<std::filesystem::path>> m_openDialog;
    Saver m_saver;
    bool m_savesOpenMaze = false; ///< false once another maze has replaced the one being saved
    Recipe m_recipe;
    Messages m_messages;
    std::optional<Question> m_question;
    std::optional<Postponed> m_afterSaving;
    bool m_isEditing = false;
    std::optional<Review> m_review;
    std::optional<Review> m_offeredReview; ///< of the open maze, which the banner offers to check
    bool m_reviewNeedsCue = false;         ///< its reference has yet to be set playing
    std::optional<Drive> m_drive;
    std::optional<Quiz> m_quiz; ///< empty while Predict waits for its search
    bool m_isPredicting = false;
    std::optional<Command> m_picking; ///< MoveStart or MoveGoal, while the next click is for that
    Overlay m_overlay = Overlay::None;
    std::optional<double> m_launchSpeed;
    bool m_opensPaused = false;

    bool m_showsFrontier = true;
    bool m_showsSidePanel = true;
    bool m_filesAreHovering = false;
    std::size_t m_listScroll = 0;
    bool m_hasChanged = false;
    std::vector<Effect> m_effects;
};

} // namespace turtlemaze
