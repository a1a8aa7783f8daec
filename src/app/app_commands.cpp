#include "app/app.hpp"
#include "platform/file_dialog.hpp"

#include <fmt/core.h>

namespace turtlemaze {

bool App::isEnabled(Command command) const {
    using enum Command;
    switch (command) {
    case PlayPause:
    case StepOn:
    case StepBack:
    case First:
    case Last:
        return mode() == Mode::Watch || mode() == Mode::Compare || mode() == Mode::Review;
    case CheckOutput:
        return m_offeredReview.has_value();
    case StepOver:
    case StepOut:
        return mode() == Mode::Watch && m_stage.isReady() &&
               m_stage.selected().method.search->isRecursive();
    case Frontier:
        return mode() != Mode::Drive && mode() != Mode::Predict;
    case Rules:
        return mode() != Mode::Drive && mode() != Mode::Review;
    case SwapWalls:
        return m_document.file.canSwapWalls;
    case MoveStart:
    case MoveGoal:
        return !m_isEditing && (m_document.source.bytes || m_document.stamp);
    case Restart:
        return !m_isEditing;
    case Undo:
        return m_editor.canUndo();
    case Redo:
        return m_editor.canRedo();
    case Save:
    case SaveAs:
        return !m_saver.isBusy();
    case Export:
        return !m_saver.isBusy() && m_stage.isReady() && !m_drive && !m_isPredicting;
    default:
        return true;
    }
}

bool App::isOn(Command command) const {
    using enum Command;
    switch (command) {
    case Frontier:
        return m_showsFrontier || m_isPredicting;
    case SidePanel:
        return m_showsSidePanel;
    case Follow:
        return m_camera.isFollowing();
    case Drive:
        return mode() == Mode::Drive;
    case Compare:
        return mode() == Mode::Compare;
    case Predict:
        return mode() == Mode::Predict;
    case Edit:
        return m_isEditing;
    case Export:
        return m_overlay == Overlay::Export;
    case Gallery:
        return m_overlay == Overlay::Gallery;
    case Help:
        return m_overlay == Overlay::Help;
    case Menu:
        return m_overlay == Overlay::Menu;
    case Rules:
        return m_overlay == Overlay::Rules;
    case MoveStart:
    case MoveGoal:
        return m_picking == command;
    default:
        return false;
    }
}

void App::handle(Command command) {
    using enum Command;
    if (!isEnabled(command))
        return;
    // The menu stays for the commands that one presses several times over.
    if (m_overlay == Overlay::Menu && command != Menu && command != Leave && command != Theme &&
        command != Larger && command != Smaller)
        m_overlay = Overlay::None;

    Playback& playback = m_stage.playback();
    switch (command) {
    case PlayPause:
        return m_stage.isReady() || m_stage.isSearching() ? playback.togglePlay() : restart();
    case Restart:
        return restart();
    case StepOn:
        return playback.stepOn();
    case StepBack:
        return playback.stepBack();
    case First:
        return playback.seek(0);
    case Last:
        return playback.seek(Playback::theEnd);
    case StepOver:
    case StepOut:
        return playback.seek(m_stage.selected().board->recording().stepAfterCalls(
            playback.position(), command == StepOut ? 1 : 0));
    case Faster:
        return playback.changeSpeed(1);
    case Slower:
        return playback.changeSpeed(-1);
    case Frontier:
        m_showsFrontier = !m_showsFrontier;
        return;
    case SidePanel:
        m_showsSidePanel = !m_showsSidePanel;
        return;
    case Fit:
        return m_camera.fit();
    case Follow:
        return m_camera.toggleFollowing(turtlePosition());
    case Theme:
        m_screen.nextTheme();
        m_messages.remark(fmt::format("Theme: {}", m_screen.palette().name));
        return m_screen.remember();
    case Larger:
        return changeScale(1);
    case Smaller:
        return changeScale(-1);
    case FullScreen:
        return m_effects.push_back(Effect::ToggleFullScreen);
    case Paste:
        return m_effects.push_back(Effect::ReadClipboard);
    case Quit:
        return protectEdits(std::nullopt);
    case Generate:
        m_overlay = Overlay::Generate;
        m_recipe.seed = freshSeed();
        return m_opener.generate(m_recipe);
    case Edit:
        return toggleMode(Mode::Edit);
    case Blank:
        return clearMaze();
    case CheckOutput:
        return startReview(*m_offeredReview);
    case Undo:
    case Redo:
        command == Undo ? m_editor.undo() : m_editor.redo();
        return showEdits();
    case Save:
    case SaveAs:
        m_savesOpenMaze = true;
        return command == Save ? save() : saveAs();
    case Export:
        return toggleOverlay(Overlay::Export);
    case Open:
        if (!m_openDialog.isBusy())
            m_openDialog.start(askFilesToOpen);
        return;
    case Gallery:
        m_gallery.select(m_document.source);
        return toggleOverlay(Overlay::Gallery);
    case SwapWalls:
        // The squares that were picked are walls now.
        return reread({.wall = m_document.options.wall,
                       .format = m_document.options.format,
                       .swapsWalls = !m_document.options.swapsWalls});
    case MoveStart:
    case MoveGoal:
        m_picking = m_picking == command ? std::nullopt : std::optional(command);
        if (m_picking)
            m_messages.remark(command == MoveStart ? "Click the new start."
                                                   : "Click the new goal.");
        return;
    case Help:
        return toggleOverlay(Overlay::Help);
    case Menu:
        return toggleOverlay(Overlay::Menu);
    case Rules:
        return toggleOverlay(Overlay::Rules);
    case Drive:
        return toggleMode(Mode::Drive);
    case Compare:
        return toggleMode(Mode::Compare);
    case Predict:
        return toggleMode(Mode::Predict);
    case Leave:
        return escape();
    }
}

void App::toggleOverlay(Overlay overlay) {
    m_overlay = m_overlay == overlay ? Overlay::None : overlay;
}

void App::toggleMode(Mode wanted) {
    const Mode before = mode();
    m_overlay = Overlay::None;
    leaveMode();
    if (wanted == before)
        return;
    forgetHandOver();
    if (wanted == Mode::Compare) {
        m_stage.addPane();
    } else if (wanted == Mode::Edit) {
        m_isEditing = true;
        m_picking.reset();
        m_stage.restart();
    } else if (wanted == Mode::Predict) {
        m_isPredicting = true;
        if (!m_stage.isReady())
            m_stage.restart();
    } else {

        m_stage.playback().pause();
        m_drive.emplace(m_document.file.maze);
    }
}

void App::leaveMode() {
    if (m_isPredicting)
        m_stage.playback().pause();
    endReview();
    m_isEditing = false;
    m_editor.endStroke();
    m_isPredicting = false;
    m_quiz.reset();
    m_drive.reset();
    m_stage.stopComparing();
}

// One thing at a time, from the front of the window to the back.
void App::escape() {
    if (m_question) {
        handle(Answer::Cancel);
    } else if (m_overlay != Overlay::None && !busy()) {
        m_overlay = Overlay::None;
    } else if (m_saver.progressToShow()) {
        m_saver.cancel();
        m_afterSaving.reset();
    } else if (m_picking) {
        m_picking.reset();
    } else if (m_opener.isBusy()) {
        m_opener.cancel();
        m_messages.remark("Opening was cancelled.");
    } else if (m_stage.isSearching() && !m_drive) {
        m_stage.cancelSearches();
        m_isPredicting = false;
    } else if (mode() != Mode::Watch) {
        leaveMode();
    } else {
        m_messages.banner.reset();
    }
}

void App::restart() {
    m_reviewNeedsCue = true;
    m_quiz.reset();
    if (m_drive)
        m_drive.emplace(m_document.file.maze);
    else
        m_stage.restart();
}

void App::handOver() {
    auto maze = std::make_shared<const Maze>(m_document.file.maze->startingAt(m_drive->position()));
    m_drive.reset();
    m_stage.setMethod({&searchNamed("dfs"), m_stage.selected().method.rules});
    m_stage.setMaze(std::move(maze));
}

void App::forgetHandOver() {
    if (isHandedOver())
        m_stage.setMaze(m_document.file.maze);
}

void App::changeScale(int notches) {
    if (!m_screen.changeScale(notches)) {
        m_messages.remark(notches > 0 ? "This window has no room for a larger interface."
                                      : "This is the smallest interface.");
        return;
    }
    m_gallery.fitTo(m_screen.size());
    m_messages.remark(fmt::format("Interface scale: {:.0f}%", 100 * m_screen.scale()));
    m_screen.remember();
}

} // namespace turtlemaze
