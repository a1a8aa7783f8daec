#pragma once

#include "app/files/gallery.hpp"
#include "app/modes/mode_switch.hpp"

namespace turtlemaze {

/// All the ways to another maze: files, the clipboard, the gallery, the generator, and corrections
/// to how the open one was read.
class MazeLibrary : public Part {
public:
    /// `assignment` gives what a student's output would be checked against just now.
    MazeLibrary(const OpenMaze& open, Messages& messages, std::function<Assignment()> assignment,
                std::function<std::uint64_t()> newSeed)
        : m_open(open), m_messages(messages), m_assignment(std::move(assignment)),
          m_newSeed(std::move(newSeed)) {
        if (open.document().stamp)
            m_gallery.add({open.document().source});
    }

    const Gallery& gallery() const { return m_gallery; }
    Gallery& gallery() { return m_gallery; }
    const Opener& opener() const { return m_opener; }
    Opener& opener() { return m_opener; }
    const Recipe& recipe() const { return m_recipe; }
    bool isAskingForFiles() const { return m_dialog.isBusy(); }

    /// The maze that outputs are for, with `method`.
    // A marked copy may have lost its start or goal, so it is not what the class was asked for.
    Assignment assignmentWith(const Method& method) const {
        if (m_offeredReview && !m_open.editor().canUndo())
            return {m_offeredReview->assignment.mazeName, m_offeredReview->assignment.maze, method,
                    m_offeredReview->assignment.floor};
        return {m_open.document().source.name, m_open.maze(), method, m_open.document().file.floor,
                m_open.document().file.format};
    }

    /// Whether the open maze is in doubt, so that nothing can be run on it or checked against it.
    bool lacksAssignment() const { return m_open.isInDoubt() && !m_offeredReview; }

    /// What has just been opened, if anything has. Its files join the gallery.
    std::optional<Opened> collect(std::chrono::milliseconds patience) {
        if (auto chosen = m_dialog.poll(); chosen && !chosen->empty())
            m_opener.openFirstOf(std::move(*chosen), {}, m_assignment());
        std::optional<Opened> opened = m_opener.collect(patience);
        if (!opened)
            return opened;
        if (opened->program) {
            m_question = askAboutRunning(opened->program->name, opened->document.has_value());
            m_asked = std::exchange(opened, Opened());
        } else if (!opened->document && !opened->review) {
            m_messages.announce(Banner::Kind::Failure, "That could not be opened as a maze",
                                opened->problems);
        } else if (!opened->files.empty()) {
            m_gallery.add(opened->files);
            if (opened->files.size() > 1)
                m_messages.remark(fmt::format("{} are in the gallery: press M.",
                                              counted(opened->files.size(), "file")));
        }
        return opened;
    }

    /// Whether a program that was opened may run.
    const std::optional<Question>& question() const { return m_question; }

    /// What the user chose of that program: itself, its maze, or neither.
    Opened answer(Answer answer) {
        m_question.reset();
        Opened chosen = std::exchange(m_asked, std::nullopt).value_or(Opened());
        if (answer != Answer::Run)
            chosen.program.reset();
        if (answer != Answer::OpenAsMaze)
            chosen.document.reset();
        return chosen;
    }

    /// Tells the user how `opened` was read, now that it has become the open maze.
    void introduce(Opened opened) {
        stopPicking();
        m_offeredReview = std::move(opened.review);
        if (m_offeredReview && !m_offeredReview->output->isTrace)
            opened.problems.emplace_back("It has marks, and the walls of the maze that was open. "
                                         "It may be a student's output.");
        const Document& document = m_open.document();
        if (opened.cause != Opened::Cause::Corrected && opened.cause != Opened::Cause::FileChanged)
            m_showsSymbols = false;
        if (document.file.mazesInFile > 1 && opened.cause != Opened::Cause::Corrected)
            m_gallery.addMazesOf(document.source, document.file.mazesInFile);
        // The picker's question says more than warnings about a reading that nobody has chosen.
        m_messages.showNotes(m_open.isInDoubt() ? std::vector<Diagnostic>()
                                                : warningsOf(document.file),
                             opened.problems);
    }

    void hideSymbols() { m_showsSymbols = false; }

    /// Returns whether the next click was to have been a start or goal.
    bool stopPicking() { return std::exchange(m_picking, std::nullopt).has_value(); }

    bool allows(Command command) const override {
        switch (command) {
        case Command::CheckOutput:
            return m_offeredReview.has_value();
        case Command::SwapWalls:
            return std::ranges::count(m_open.document().file.symbols, Role::Wall,
                                      &SymbolUse::role) > 0 &&
                   allows(Command::Symbols);
        case Command::Symbols:
            return m_open.document().canBeReadAgain();
        case Command::MoveStart:
        case Command::MoveGoal:
            return m_open.document().canBeReadAgain() && !m_open.isInDoubt();
        default:
            return true;
        }
    }

    bool isOn(Command command) const override {
        return m_picking == command ||
               (command == Command::Symbols && (m_showsSymbols || m_open.isInDoubt()));
    }

    void run(Command command) override {
        switch (command) {
        case Command::Gallery:
            return m_gallery.select(m_open.document().source, m_open.document().options.pick);
        case Command::Open:
        case Command::OpenOutput:
        case Command::OpenProgram:
            if (!m_dialog.isBusy())
                m_dialog.start(askFilesToOpen);
            return;
        case Command::SwapWalls:
            return correctReading(m_open.document().withWallsSwapped());
        case Command::Symbols:
            m_showsSymbols = !m_showsSymbols;
            return;
        case Command::MoveStart:
        case Command::MoveGoal:
            m_picking = m_picking == command ? std::nullopt : std::optional(command);
            if (m_picking)
                m_messages.remark(command == Command::MoveStart ? "Click the new start."
                                                                : "Click the new goal.");
            return;
        case Command::CheckOutput:
            return m_opener.checkAgain(*m_offeredReview, m_assignment().method);
        case Command::Generate:
            m_recipe.seed = m_newSeed();
            return m_opener.generate(m_recipe);
        default:
            if (switchesMode(command) || command == Command::Present) {
                stopPicking();
                m_showsSymbols = false;
            }
        }
    }

    bool take(const Action& action) override {
        using namespace action;
        if (m_picking && handle(action, [&](ClickSquare click) { pick(click.square); }))
            return true;
        return handle(
            action,
            [&](const OpenFiles& open) { m_opener.openFirstOf(open.paths, {}, m_assignment()); },
            [&](const GiveRole& give) {
                m_showsSymbols = true;
                correctReading(m_open.document().withRole(give.symbol, give.role));
            },
            [&](const GiveCost& give) {
                m_showsSymbols = true;
                correctReading(m_open.document().withCost(give.symbol, give.cost));
            },
            [&](ChooseReading choice) {
                const std::optional<Doubt>& doubt = m_open.document().file.doubt;
                m_showsSymbols = false;
                if (doubt && choice.candidate < doubt->candidates.size())
                    correctReading(doubt->candidates[choice.candidate].options);
            },
            [&](const PasteText& paste) { m_opener.openPasted(paste.text, m_assignment()); },
            [&](ScrollGallery scroll) { m_gallery.scroll(scroll.firstRow - m_gallery.firstRow()); },
            [&](OpenFromGallery open) {
                if (open.index < m_gallery.entries().size())
                    openEntry(m_gallery.entries()[open.index]);
            },
            [&](const Generate& generate) { m_opener.generate(m_recipe = generate.recipe); });
    }

private:
    void openEntry(const GalleryEntry& entry) {
        if (entry.pick == 0)
            return m_opener.open(entry.source, m_assignment());
        // What the user has said of one maze's symbols holds for the others in its file.
        const Document& document = m_open.document();
        ReadOptions options = entry.isOf(document.source) ? document.withoutEnds() : ReadOptions();
        options.pick = entry.pick;
        m_opener.reopen(entry.source, options, Opened::Cause::Asked);
    }

    void pick(Point square) {
        if (m_open.maze()->isWall(square))
            return m_messages.remark("That is a wall. Click an open square.");
        correctReading(m_picking == Command::MoveStart ? m_open.document().withStartAt(square)
                                                       : m_open.document().withGoalAt(square));
    }

    void correctReading(const ReadOptions& options) {
        stopPicking();
        m_opener.reopen(m_open.document().source, options, Opened::Cause::Corrected);
    }

    const OpenMaze& m_open;
    Messages& m_messages;
    std::function<Assignment()> m_assignment;
    std::function<std::uint64_t()> m_newSeed;
    Opener m_opener;
    Worker<std::vector<std::filesystem::path>> m_dialog;
    Gallery m_gallery;
    Recipe m_recipe;
    bool m_showsSymbols = false;
    std::optional<Question> m_question;
    std::optional<Opened> m_asked;         ///< what that is about
    std::optional<Review> m_offeredReview; ///< of the open maze, which the banner offers to check
    std::optional<Command> m_picking; ///< MoveStart or MoveGoal, while the next click is for that
};

} // namespace turtlemaze
