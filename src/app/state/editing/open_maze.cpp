#include "app/state/editing/open_maze.hpp"

#include "loading/file_names.hpp"
#include "support/limits.hpp"

#include <algorithm>

namespace turtlemaze {

OpenMaze::OpenMaze(Document document, std::optional<Document> leftBehind, bool savesInPlace)
    : m_document(std::move(document)), m_editor(m_document.file.maze),
      m_recovery(std::move(leftBehind)), m_savesInPlace(savesInPlace) {
    if (m_recovery.leftBehind())
        m_question = askAboutRestoring(m_recovery.leftBehind()->source.name);
}

bool OpenMaze::allows(Command command) const {
    using enum Command;
    if (command == Save || command == SaveAs || command == SaveResult || command == Export)
        return !isSaving();
    // Going back to the maze before must not leave edits behind on this one.
    if (command == Undo)
        return m_editor.canUndo() || (!m_earlier.empty() && m_editor.canUndoAll());
    return command != Redo || m_editor.canRedo() || (!m_later.empty() && !m_editor.isUnsaved());
}

void OpenMaze::run(Command command, Outbox& out) {
    switch (command) {
    case Command::Blank:
        return m_editor.clear();
    case Command::Undo:
        return m_editor.canUndo() ? m_editor.undo()
                                  : swapWithShelf(m_earlier, m_later, out.messages);
    case Command::Redo:
        return m_editor.canRedo() ? m_editor.redo()
                                  : swapWithShelf(m_later, m_earlier, out.messages);
    case Command::Save:
        return save(out.effects);
    case Command::SaveAs:
        return saveAs(out.effects);
    case Command::Quit:
        if (!m_saver.isWriting())
            return askToDepart({}, out.effects);
        ask(askAboutWriting(), out.effects);
        m_quitting = Quitting::Asked;
        return;
    default:
        return;
    }
}

void OpenMaze::swapWithShelf(std::vector<Shelved>& from, std::vector<Shelved>& to,
                             Messages& messages) {
    to.push_back({std::exchange(m_document, std::move(from.back().document)),
                  std::exchange(m_editor, std::move(from.back().editor))});
    from.pop_back();
    m_wasSwapped = true;
    m_savesOpenMaze = false;
    m_looking.cancel();
    messages.banner.reset();
}

bool OpenMaze::adoptEdits() {
    const bool isEdited = std::exchange(m_document.file.maze, m_editor.maze()) != m_editor.maze();
    return std::exchange(m_wasSwapped, false) || isEdited;
}

void OpenMaze::keepRecoveryCopy(Effects& effects) {
    m_recovery.keep(m_editor.isUnsaved() ? &m_document : nullptr, effects);
}

void OpenMaze::putAway(bool wasForced, Effects& effects) {
    m_recovery.keepNow(wasForced && m_editor.isUnsaved() ? &m_document : nullptr, effects);
}

std::optional<WatchedFile> OpenMaze::fileToWatch() const {
    if (!m_document.stamp || isSaving() || m_question)
        return std::nullopt;
    return WatchedFile{m_document.source.path, m_document.stamp};
}

bool OpenMaze::notice(const action::FileChanged& change) {
    return fileToWatch() && change.path == m_document.source.path &&
           std::exchange(m_document.stamp, change.stamp) != change.stamp;
}

void OpenMaze::askToDepart(Departure departure, Effects& effects) {
    m_waiting = std::move(departure);
    const std::optional<Opened>& next = m_waiting->next;
    if (!m_editor.isUnsaved())
        allowDeparture();
    else if (next && next->cause == Opened::Cause::FileChanged)
        ask(askAboutReloading(m_document.source.name), effects);
    else
        ask(askAboutSaving(m_document.source.name, !next), effects);
}

void OpenMaze::replace(Document document, Opened::Cause cause) {
    constexpr std::size_t mostShelved = 50;
    m_later.clear();
    if (cause == Opened::Cause::Generated)
        m_earlier.push_back({std::move(m_document), m_editor});
    else
        m_earlier.clear();
    m_document = std::move(document);
    // The first is the user's own, and stays. A seed can bring any other back.
    while (m_earlier.size() >
           std::clamp<std::size_t>(limits().undoBytes / maze()->terrain().area(), 1, mostShelved))
        m_earlier.erase(m_earlier.begin() + 1);
    m_editor.startOver(maze());
    if (cause == Opened::Cause::Recovered)
        m_editor.markSaved(nullptr);
    m_savesOpenMaze = false;
    m_looking.cancel();
    // A folder that was named at the start opens while that question is still up.
    if (!m_recovery.leftBehind())
        m_question.reset();
}

void OpenMaze::ask(Question question, Effects& effects) {
    m_editor.endStroke();
    m_quitting = Quitting::No;
    if (m_question)
        m_recovery.passOverLeftBehind(effects);
    m_question = std::move(question);
}

void OpenMaze::answerAboutLeftBehind(Answer answer, Effects& effects) {
    if (answer == Answer::Cancel)
        return m_recovery.passOverLeftBehind(effects);
    if (answer == Answer::Restore)
        m_allowed = {Opened{Opened::Cause::Recovered, m_recovery.leftBehind()}};
    m_recovery.adoptLeftBehind(effects);
}

void OpenMaze::answer(Answer answer, Effects& effects) {
    if (!std::exchange(m_question, std::nullopt))
        return;
    if (m_recovery.leftBehind())
        return answerAboutLeftBehind(answer, effects);
    if (std::exchange(m_quitting, Quitting::No) == Quitting::Asked) {
        if (answer == Answer::Wait && m_saver.isWriting())
            m_quitting = Quitting::AfterWriting;
        else if (answer != Answer::Cancel)
            askToDepart({}, effects);
        return;
    }
    if (isSaving() && answer != Answer::Discard && answer != Answer::Cancel) {
        m_waiting.reset();
        throw Error("Another file is still being written. Wait for it, or close its dialog, and "
                    "try again.");
    }
    switch (answer) {
    case Answer::Save:
        return save(effects);
    case Answer::SaveAs:
        return saveAs(effects);
    case Answer::Replace:
        return writeOverFile(effects);
    case Answer::Discard:
        return allowDeparture();
    default:
        return m_waiting.reset();
    }
}

std::string OpenMaze::lossBySaving(const std::optional<FileStamp>& stampNow) const {
    const MazeFile& file = m_document.file;
    if (stampNow && stampNow != m_document.stampWhenRead)
        return "It has changed on disk since it was read here. Replacing it would lose those "
               "changes.";
    // Notes mean that the file has more in it than the maze, such as a title.
    if (file.format != Format::Turtle || !file.notes.empty())
        return fmt::format(
            "It is {}, and mazes are saved as a bare grid in the turtle format. Whatever "
            "else reads this file may not read it afterwards.",
            file.format == Format::Turtle ? "more than a bare grid"
                                          : fmt::format("in the {} format", nameOf(file.format)));
    return file.hasMarks
               ? "It has the marks of a search on its floor. Replacing it would erase them."
               : "";
}

void OpenMaze::save(Effects& effects) {
    if (!m_document.stamp || !m_savesInPlace)
        return saveAs(effects);
    m_looking.read(effects, [path = m_document.source.path](const Files& files, Progress&) {
        return files.stampOf(path);
    });
}

void OpenMaze::saveAs(Effects& effects) {
    m_savesOpenMaze = true;
    m_saver.askAndWrite(m_document.file, suggestedPath(m_document.stamp ? "-edited.txt" : ".txt"),
                        effects);
}

void OpenMaze::writeOverFile(Effects& effects) {
    m_savesOpenMaze = true;
    m_saver.write(m_document.file, m_document.source.path, effects);
}

void OpenMaze::exportSearch(const ExportRequest& request, Effects& effects) {
    const std::string ending =
        fmt::format("-{}{}",
                    !request.compared.empty()              ? "compared"
                    : request.recording->narration().isOwn ? request.recording->narration().name
                                                           : "trace",
                    extensionOf(request.kind));
    m_saver.askAndWrite(request, suggestedPath(ending), effects);
}

std::string OpenMaze::suggestedPath(std::string_view ending) const {
    const std::string& path = m_document.source.path;
    const std::string folder =
        m_document.stamp ? path.substr(0, path.size() - fileNameOf(path).size()) : "";
    return folder + stemOf(m_document.source.name) + std::string(ending);
}

void OpenMaze::cancelWriting() {
    m_saver.cancel();
    m_quitting = Quitting::No;
    m_waiting.reset();
}

std::optional<Saved> OpenMaze::receive(action::Reply& reply, Outbox& out) {
    m_recovery.receive(reply);
    if (const std::optional<std::optional<FileStamp>> stampNow = m_looking.take(reply)) {
        if (const std::string loss = lossBySaving(*stampNow); loss.empty())
            writeOverFile(out.effects);
        else
            ask(askAboutReplacing(m_document.source.name, loss), out.effects);
    }
    // A save that fails or is cancelled must not be followed by what it was to make safe.
    const auto forgetDeparture = [&] {
        if (!m_question)
            m_waiting.reset();
    };
    try {
        std::optional<Saved> saved = m_saver.receive(reply, out.effects);
        if (saved && !saved->path.empty())
            finish(*saved, out.messages);
        if (saved)
            forgetDeparture();
        if (saved && m_quitting == Quitting::AfterWriting) {
            m_quitting = Quitting::No;
            askToDepart({}, out.effects);
        }
        return saved;
    } catch (...) {
        if (m_quitting == Quitting::AfterWriting)
            m_quitting = Quitting::No;
        forgetDeparture();
        throw;
    }
}

void OpenMaze::finish(const Saved& saved, Messages& messages) {
    const bool isOfOpenMaze = saved.maze && m_savesOpenMaze;
    if (isOfOpenMaze && saved.path == m_document.source.path) {
        messages.banner.reset();
        messages.remark("Saved.");
    } else {
        messages.announce(Banner::Kind::Success, saved.maze ? "Saved" : "Exported",
                          {saved.written.fullPath});
    }
    if (!isOfOpenMaze)
        return;
    m_editor.markSaved(saved.maze);
    m_document = {MazeSource::fromFile(saved.path),
                  {},
                  {.maze = m_editor.maze(), .comments = m_document.file.comments},
                  saved.written.stamp};
    if (m_waiting && !m_editor.isUnsaved()) {
        m_question.reset();
        allowDeparture();
    }
}

} // namespace turtlemaze
