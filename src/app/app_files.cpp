#include "app/app.hpp"
#include "platform/file_uri.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

namespace turtlemaze {

void App::handle(const action::OpenFiles& action) {
    if (action.paths.empty())
        throw Error(
            "What was dropped is not a file on this computer. Save it first, then drop the file.");
    m_opener.openFirstOf(action.paths, {}, exercise());
}

void App::handle(const action::PasteText& action) {
    const std::string_view text = trimmed(action.text);
    if (text.empty())
        throw Error("The clipboard holds no text. Copy a maze, or a maze file, and paste again.");
    // A file manager copies files as addresses or as a path.
    std::vector<std::filesystem::path> paths = pathsInUriList(text);
    if (std::error_code ignored; text.starts_with('/') && std::filesystem::exists(text, ignored))
        paths.emplace_back(text);
    if (paths.empty())
        m_opener.openText(action.text, exercise());
    else
        m_opener.openFirstOf(std::move(paths), {}, exercise());
}

void App::handle(action::OpenFromGallery action) {
    if (action.index < m_gallery.entries().size())
        m_opener.open(m_gallery.entries()[action.index].source);
}

void App::pick(Point square) {
    const Maze& maze = *m_document.file.maze;
    if (maze.isWall(square))
        return m_messages.remark("That is a wall. Click an open square.");
    // The other end stays where it is, even if it was guessed from this one.
    ReadOptions options = m_document.options;
    options.start = m_picking == Command::MoveStart ? square : maze.start();
    if (m_picking == Command::MoveGoal)
        options.goals = {square};
    else if (!maze.style().unmarkedExits)
        options.goals = maze.goals();
    reread(options);
}

void App::reread(const ReadOptions& options) {
    m_picking.reset();
    m_opener.open(m_document.source, options, true);
}

void App::accept(Opened opened) {
    m_hasChanged = true;
    if (!opened.isReload && !opened.isGenerated)
        m_overlay = Overlay::None;
    if (opened.document)
        protectEdits(std::move(opened));
    else if (opened.review)
        startReview(std::move(*opened.review));
    else
        m_messages.banner =
            Banner{true, "That could not be opened as a maze", std::move(opened.problems)};
}

void App::startReview(Review review) {
    leaveMode();
    m_messages.banner.reset();
    m_camera.fit();
    m_stage.setMethod(review.report.method);
    m_stage.setMaze(review.maze);
    m_review = std::move(review);
    m_reviewNeedsCue = true;
}

void App::endReview() {
    if (const std::optional<Review> review = std::exchange(m_review, std::nullopt)) {
        m_stage.setMethod(review->asked);
        forgetHandOver();
    }
}

void App::show(Opened opened) {
    endReview();
    m_offeredReview = std::move(opened.review);
    if (m_offeredReview)
        opened.problems.emplace_back(
            "It has marks, and the walls of the maze that was open. It may be a student's output.");
    m_gallery.add(opened.files);
    if (opened.files.size() > 1)
        m_messages.remark(
            fmt::format("{} are in the gallery: press M.", counted(opened.files.size(), "file")));
    if (opened.isCorrection) // which keeps the banner up, with its buttons
        opened.problems.emplace_back("Your correction is in use; the file itself is unchanged.");

    Document& document = *opened.document;
    const Maze& before = *m_document.file.maze;
    const Maze& after = *document.file.maze;
    // A file that comes back edited keeps the view that the user has set up for it.
    if (document.source.path.empty() || document.source.path != m_document.source.path ||
        before.rows() != after.rows() || before.cols() != after.cols()) {
        m_camera.fit();
        m_stage.playback().setSpeed(m_launchSpeed);
    }
    m_document = std::move(document);
    const Brush brush = m_editor.brush();
    m_editor = Editor(m_document.file.maze);
    m_editor.setBrush(brush);
    m_savesOpenMaze = false;
    m_question.reset();
    m_picking.reset();
    m_drive.reset();
    m_quiz.reset();
    m_stage.setMaze(m_document.file.maze);
    if (std::exchange(m_opensPaused, false))
        m_stage.playback().pause();
    showNotes(std::move(opened.problems), opened.isCorrection);
}

void App::showNotes(std::vector<std::string> problems, bool wasCorrected) {
    const std::vector<std::string>& notes = m_document.file.notes;
    m_messages.banner.reset();
    problems.insert(problems.begin(), notes.begin(), notes.end());
    const bool isAboutReading = wasCorrected || !notes.empty();
    if (!problems.empty())
        m_messages.banner = Banner{false, isAboutReading ? "How this file was read" : "Note",
                                   std::move(problems), isAboutReading};
}

} // namespace turtlemaze
