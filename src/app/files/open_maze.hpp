#pragma once

#include "app/files/editor.hpp"
#include "app/files/opener.hpp"
#include "app/files/recovery.hpp"
#include "app/files/saver.hpp"
#include "app/messages.hpp"
#include "app/part.hpp"

namespace turtlemaze {

/// What takes the open maze's place: another maze, or nothing when the window closes.
struct Departure {
    std::optional<Opened> next;
};

/// The open maze and its file. It lets nothing replace unsaved work without a question.
class OpenMaze : public Part {
public:
    /// It begins by asking about any edits that an earlier window left in `stateFolder`.
    OpenMaze(Document document, const std::filesystem::path& stateFolder, Messages& messages);

    const Document& document() const { return m_document; }
    const std::shared_ptr<const Maze>& maze() const { return m_document.file.maze; }
    bool isInDoubt() const { return m_document.file.doubt.has_value(); }
    const Editor& editor() const { return m_editor; }
    Editor& editor() { return m_editor; }
    const Saver& saver() const { return m_saver; }
    const std::optional<Question>& question() const { return m_question; }

    /// Makes the editor's maze the document's, and returns whether edits or undo have changed it.
    bool adoptEdits();

    /// Returns true once for each change that another program makes to the file.
    bool noticeChangeOnDisk(double seconds);

    // Leaving a maze takes three calls: ask, take the departure once it is allowed, and replace.
    void askToDepart(Departure departure);
    std::optional<Departure> takeAllowedDeparture() {
        return std::exchange(m_allowed, std::nullopt);
    }
    void replace(Document document, Opened::Cause cause);

    /// Throws Error if the copy of unsaved edits cannot be written.
    void keepRecoveryCopy();
    void putAway(bool wasForced);

    bool allows(Command command) const override;
    void run(Command command) override;

    void answer(Answer answer);
    void exportSearch(const ExportRequest& request);
    void cancelWriting();

    /// The save or export that has just ended, if one has. Throws Error if it failed.
    std::optional<SaveTask> collect(std::chrono::milliseconds patience);

private:
    /// A maze that the generator replaced, or that undoing that did.
    struct Shelved {
        Document document;
        Editor editor;
    };

    void swapWithShelf(std::vector<Shelved>& from, std::vector<Shelved>& to);
    /// What writing over the file would destroy, in a sentence; empty if nothing.
    std::string lossBySaving() const;
    void answerAboutLeftBehind(Answer answer);
    void save();
    void saveAs();
    void ask(Question question);
    void allowDeparture() { m_allowed = std::exchange(m_waiting, std::nullopt); }
    SaveTask taskToSave(std::filesystem::path path);
    void finish(const SaveTask& task);
    std::filesystem::path suggestedPath(std::string_view ending) const;

    Document m_document;
    Editor m_editor;
    std::vector<Shelved> m_earlier;
    std::vector<Shelved> m_later;
    bool m_wasSwapped = false;
    Recovery m_recovery;
    Messages& m_messages;
    FileWatch m_watch;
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
