#pragma once

#include "app/state/editing/editor.hpp"
#include "app/state/editing/recovery.hpp"
#include "app/state/editing/saver.hpp"
#include "app/state/opening/opened.hpp"
#include "app/state/outbox/outbox.hpp"
#include "app/state/outbox/question.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace turtlemaze {

/// What takes the open maze's place: another maze, or nothing when the window closes.
struct Departure {
    std::optional<Opened> next;
};

/// The open maze and its file. It lets nothing replace unsaved work without a question.
class OpenMaze {
public:
    /// It begins by asking about any edits that an earlier window has `leftBehind`.
    /// Unless it `savesInPlace`, every save makes a new file.
    OpenMaze(Document document, std::optional<Document> leftBehind, bool savesInPlace);

    const Document& document() const { return m_document; }
    const std::shared_ptr<const Maze>& maze() const { return m_document.file.maze; }
    bool isInDoubt() const { return m_document.file.doubt.has_value(); }
    const Editor& editor() const { return m_editor; }
    Editor& editor() { return m_editor; }
    const Saver& saver() const { return m_saver; }
    const std::optional<Question>& question() const { return m_question; }

    /// Makes the editor's maze the document's, and returns whether edits or undo have changed it.
    bool adoptEdits();

    /// Its file, unless a change to that would have to wait anyway.
    std::optional<WatchedFile> fileToWatch() const;
    /// Returns true once for each change that another program makes to the file.
    bool notice(const action::FileChanged& change);

    // Leaving a maze takes three calls: ask, take the departure once it is allowed, and replace.
    void askToDepart(Departure departure, Effects& effects);
    std::optional<Departure> takeAllowedDeparture() {
        return std::exchange(m_allowed, std::nullopt);
    }
    void replace(Document document, Opened::Cause cause);

    void keepRecoveryCopy(Effects& effects);
    void putAway(bool wasForced, Effects& effects);

    bool allows(Command command) const;
    void run(Command command, Outbox& out);

    void answer(Answer answer, Effects& effects);
    void exportSearch(const ExportRequest& request, Effects& effects);
    void saveResult(const ScoreSheet& sheet, Effects& effects) {
        m_saver.askAndWrite(sheet, sheet.fileName, effects);
    }
    void cancelWriting();

    /// The save or export that `reply` ends, if it ends one. Throws Error if that failed.
    std::optional<Saved> receive(action::Reply& reply, Outbox& out);

private:
    /// A maze that the generator replaced, or that undoing that did.
    struct Shelved {
        Document document;
        Editor editor;
    };

    bool isSaving() const { return m_saver.isBusy() || m_looking.isRunning(); }
    void swapWithShelf(std::vector<Shelved>& from, std::vector<Shelved>& to, Messages& messages);
    /// What writing over the file would destroy, in a sentence; empty if nothing.
    std::string lossBySaving(const std::optional<FileStamp>& stampNow) const;
    void answerAboutLeftBehind(Answer answer, Effects& effects);
    void save(Effects& effects);
    void saveAs(Effects& effects);
    void writeOverFile(Effects& effects);
    void ask(Question question, Effects& effects);
    void allowDeparture() { m_allowed = std::exchange(m_waiting, std::nullopt); }
    void finish(const Saved& saved, Messages& messages);
    std::string suggestedPath(std::string_view ending) const;

    Document m_document;
    Editor m_editor;
    std::vector<Shelved> m_earlier;
    std::vector<Shelved> m_later;
    bool m_wasSwapped = false;
    Recovery m_recovery;
    bool m_savesInPlace;
    Task<std::optional<FileStamp>> m_looking; ///< at the file, before it is written over
    Saver m_saver;
    bool m_savesOpenMaze = false; ///< false once another maze has replaced the one being saved
    std::optional<Question> m_question;
    std::optional<Departure> m_waiting; ///< for an answer, or for a save to end
    std::optional<Departure> m_allowed;
    enum class Quitting {
        No,
        Asked,
        AfterWriting
    } m_quitting = Quitting::No; ///< while a file is written
};

} // namespace turtlemaze
