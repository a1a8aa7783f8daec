#include "app/app.hpp"
#include "formats/writers.hpp"
#include "support/words.hpp"

#include <fmt/core.h>

namespace turtlemaze {

namespace {

SaveTask taskToSave(std::shared_ptr<const Maze> maze, std::filesystem::path path) {
    return {[maze](Progress&) { return writeTurtle(*maze); }, std::move(maze), std::move(path)};
}

} // namespace

std::filesystem::path App::suggestedPath(std::string_view ending) const {
    const std::filesystem::path stem = std::filesystem::path(m_document.source.name).stem();
    return (m_document.stamp ? m_document.source.path.parent_path() : "") /
           (stem.string() + std::string(ending));
}

void App::save() {
    if (!m_document.stamp)
        return saveAs();
    // Notes mean that the file has more in it than the maze, such as a title.
    if (m_document.file.format == "turtle" && m_document.file.notes.empty())
        return m_saver.write(taskToSave(m_editor.maze(), m_document.source.path));
    ask({fmt::format("Replace {}?", m_document.source.name),
         fmt::format("It is {}, and mazes are saved as a bare grid in the turtle format. Whatever "
                     "else reads this file may not read it afterwards.",
                     m_document.file.format == "turtle"
                         ? "more than a bare grid"
                         : "in the " + m_document.file.format + " format"),
         {{Answer::SaveAs, "Save a copy…", 's'},
          {Answer::Replace, "Replace", 'r'},
          {Answer::Cancel, "Cancel", keys::Escape}}});
}

void App::saveAs() {
    m_saver.askAndWrite(
        taskToSave(m_editor.maze(), suggestedPath(m_document.stamp ? "-edited.txt" : ".txt")));
}

void App::handle(action::Export action) {
    m_overlay = Overlay::None;
    if (!isEnabled(Command::Export))
        return;
    const Board& board = *m_stage.selected().board;
    ExportRequest request{action.kind, board.sharedRecording(), m_document.source.name,
                          &m_screen.palette(), m_showsFrontier};
    if (action.range)
        request.range = action.range;
    else if (action.kind != ExportKind::Gif && action.kind != ExportKind::Csv)
        request.step = board.step();
    m_saver.askAndWrite(
        {[request](Progress& progress) { return renderExport(request, progress); }, nullptr,
         suggestedPath(fmt::format("-{}{}", board.search().name, extensionOf(action.kind)))});
}

void App::finishSaving(const SaveTask& task) {
    m_hasChanged = true;
    if (task.path.empty())
        return m_afterSaving.reset();
    m_messages.banner = Banner{
        false, task.maze ? "Saved" : "Exported", {std::filesystem::absolute(task.path).string()}};
    if (!task.maze || !m_savesOpenMaze)
        return;
    if (task.path == m_document.source.path) {
        m_messages.banner.reset();
        m_messages.remark("Saved.");
    }
    m_editor.markSaved(task.maze);
    m_document = {
        MazeSource::fromFile(task.path), {}, {m_editor.maze(), "turtle"}, FileStamp::of(task.path)};
    m_gallery.add({m_document.source});
    if (m_afterSaving && !m_editor.isUnsaved())
        goOn();
}

void App::ask(Question question) {
    m_editor.endStroke();
    m_question = std::move(question);
    m_hasChanged = true;
}

void App::protectEdits(std::optional<Opened> next) {
    const bool isReload = next && next->isReload;
    m_afterSaving = Postponed{std::move(next)};
    if (!m_editor.isUnsaved())
        goOn();
    else if (isReload)
        ask({fmt::format("{} has changed on disk", m_document.source.name),
             "Loading it again would lose the changes that you have made here.",
             {{Answer::Cancel, "Keep my changes", keys::Escape},
              {Answer::Discard, "Load the file", 'd'}}});
    else
        ask({fmt::format("Save your changes to {}?", m_document.source.name),
             m_afterSaving->opened ? "Another maze is about to take its place."
                                   : "The window is about to close.",
             {{Answer::Save, "Save", 's'},
              {Answer::Discard, "Discard", 'd'},
              {Answer::Cancel, "Cancel", keys::Escape}}});
}

void App::goOn() {
    Postponed postponed = *std::exchange(m_afterSaving, std::nullopt);
    if (postponed.opened)
        show(std::move(*postponed.opened));
    else
        m_effects.push_back(Effect::Quit);
}

void App::handle(Answer answer) {
    if (!std::exchange(m_question, std::nullopt))
        return;
    switch (answer) {
    case Answer::Save:
        return handle(Command::Save);
    case Answer::SaveAs:
        return saveAs();
    case Answer::Replace:
        return m_saver.write(taskToSave(m_editor.maze(), m_document.source.path));
    case Answer::Discard:
        return m_afterSaving ? goOn() : void();
    case Answer::Cancel:
        return m_afterSaving.reset();
    }
}

} // namespace turtlemaze
