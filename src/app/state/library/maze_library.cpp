#include "app/state/library/maze_library.hpp"

#include "app/actions/handle.hpp"

#include <algorithm>
#include <utility>

namespace turtlemaze {

// A marked copy may have lost its start or goal, so it is not what the class was asked for.
Assignment MazeLibrary::assignmentWith(const Method& method, const OpenMaze& open) const {
    if (m_offeredReview && !open.editor().canUndo())
        return {m_offeredReview->assignment.mazeName, m_offeredReview->assignment.maze, method,
                m_offeredReview->assignment.floor};
    const Document& document = open.document();
    return {document.source.name, open.maze(), method, document.file.floor, document.file.format};
}

bool MazeLibrary::allows(Command command, const OpenMaze& open) const {
    const Document& document = open.document();
    switch (command) {
    case Command::CheckOutput:
        return m_offeredReview.has_value();
    case Command::SwapWalls:
        return document.canBeReadAgain() &&
               std::ranges::count(document.file.symbols, Role::Wall, &SymbolUse::role) > 0;
    case Command::Symbols:
        return document.canBeReadAgain();
    case Command::MoveStart:
    case Command::MoveGoal:
        return document.canBeReadAgain() && !open.isInDoubt();
    default:
        return true;
    }
}

bool MazeLibrary::isOn(Command command, const OpenMaze& open) const {
    return m_picking == command ||
           (command == Command::Symbols && (m_showsSymbols || open.isInDoubt()));
}

void MazeLibrary::run(Command command, const Context& context) {
    constexpr std::uint64_t seedsOnOffer = 1'000'000; // six digits can be read out to a class
    const Document& document = context.open.document();
    Effects& effects = context.out.effects;
    switch (command) {
    case Command::Gallery:
        return m_gallery.select(document.source, document.options.pick);
    case Command::Open:
    case Command::OpenOutput:
    case Command::OpenProgram:
        if (command == Command::OpenProgram && m_programHome == ProgramHome::Editor)
            effects.add(effect::OpenEditor{});
        else if (!m_dialog.isRunning())
            m_dialog.ask(effects, effect::AskFilesToOpen{});
        return;
    case Command::Paste:
        return m_clipboard.ask(effects, effect::ReadClipboard{});
    case Command::SwapWalls:
        return correctReading(document.withWallsSwapped(), context);
    case Command::Symbols:
        m_showsSymbols = !m_showsSymbols;
        return;
    case Command::MoveStart:
    case Command::MoveGoal:
        m_picking = m_picking == command ? std::nullopt : std::optional(command);
        if (m_picking)
            context.out.messages.remark(command == Command::MoveStart ? "Click the new start."
                                                                      : "Click the new goal.");
        return;
    case Command::CheckOutput:
        return m_opener.checkAgain(*m_offeredReview, context.assignment.method, effects);
    case Command::Generate:
        m_recipe.seed = m_seeds() % seedsOnOffer;
        return m_opener.generate(m_recipe, effects);
    default:
        if (switchesMode(command) || command == Command::Present) {
            stopPicking();
            m_showsSymbols = false;
        }
    }
}

bool MazeLibrary::take(const Action& action, const Context& context) {
    using namespace action;
    const Document& document = context.open.document();
    Effects& effects = context.out.effects;
    if (m_picking && handle(action, [&](ClickSquare click) { pick(click.square, context); }))
        return true;
    return handle(
        action,
        [&](const OpenFiles& open) {
            m_opener.openFiles(open.paths, {}, context.assignment, effects);
        },
        [&](const PasteText& paste) { m_opener.openText(paste.text, context.assignment, effects); },
        [&](const GiveRole& give) {
            m_showsSymbols = true;
            correctReading(document.withRole(give.symbol, give.role), context);
        },
        [&](const GiveCost& give) {
            m_showsSymbols = true;
            correctReading(document.withCost(give.symbol, give.cost), context);
        },
        [&](ChooseReading choice) {
            const std::optional<Doubt>& doubt = document.file.doubt;
            m_showsSymbols = false;
            if (doubt && choice.candidate < doubt->candidates.size())
                correctReading(doubt->candidates[choice.candidate].options, context);
        },
        [&](ScrollGallery scroll) { m_gallery.scroll(scroll.firstRow - m_gallery.firstRow()); },
        [&](OpenFromGallery open) {
            if (open.index < m_gallery.entries().size())
                openEntry(m_gallery.entries()[open.index], context);
        },
        [&](const Generate& generate) { m_opener.generate(m_recipe = generate.recipe, effects); });
}

std::optional<Opened> MazeLibrary::receive(action::Reply& reply, const Context& context) {
    Outbox& out = context.out;
    m_gallery.receive(reply);
    if (const auto chosen = m_dialog.take(reply); chosen && !chosen->empty())
        m_opener.openFiles(*chosen, {}, context.assignment, out.effects);
    if (std::optional<std::string> pasted = m_clipboard.take(reply))
        m_opener.openText(std::move(*pasted), context.assignment, out.effects);

    std::optional<Opened> opened = m_opener.receive(reply);
    if (!opened)
        return opened;
    if (opened->program && m_programHome == ProgramHome::Editor && !opened->document) {
        opened = Opened(); // the host has put it there, where it waits for Run
    } else if (opened->program) {
        m_question =
            askAboutRunning(opened->program->name, opened->document.has_value(), m_programHome);
        m_asked = std::exchange(opened, Opened());
    } else if (!opened->document && !opened->review && !opened->lesson) {
        out.messages.announce(Banner::Kind::Failure, "That could not be opened as a maze",
                              opened->problems);
    } else if (!opened->files.empty()) {
        m_gallery.add(opened->files);
        if (opened->files.size() > 1)
            out.messages.remark(fmt::format("{} are in the gallery: press M.",
                                            counted(opened->files.size(), "file")));
    }
    return opened;
}

Opened MazeLibrary::answer(Answer answer) {
    m_question.reset();
    Opened chosen = std::exchange(m_asked, std::nullopt).value_or(Opened());
    if (answer != Answer::Run)
        chosen.program.reset();
    if (answer != Answer::OpenAsMaze)
        chosen.document.reset();
    return chosen;
}

void MazeLibrary::introduce(Opened opened, const OpenMaze& open, Messages& messages) {
    stopPicking();
    m_offeredReview = std::move(opened.review);
    if (m_offeredReview && !m_offeredReview->output->isTrace)
        opened.problems.emplace_back("It has marks, and the walls of the maze that was open. "
                                     "It may be a student's output.");
    const Document& document = open.document();
    if (opened.cause != Opened::Cause::Corrected && opened.cause != Opened::Cause::FileChanged)
        m_showsSymbols = false;
    if (document.file.mazesInFile > 1 && opened.cause != Opened::Cause::Corrected)
        m_gallery.addMazesOf(document.source, document.file.mazesInFile);
    // The picker's question says more than warnings about a reading that nobody has chosen.
    messages.showNotes(open.isInDoubt() ? std::vector<Diagnostic>() : warningsOf(document.file),
                       opened.problems);
}

bool MazeLibrary::stopPicking() {
    return std::exchange(m_picking, std::nullopt).has_value();
}

void MazeLibrary::openEntry(const GalleryEntry& entry, const Context& context) {
    if (entry.pick == 0)
        return m_opener.open(entry.source, context.assignment, context.out.effects);
    // What the user has said of one maze's symbols holds for the others in its file.
    const Document& document = context.open.document();
    ReadOptions options = entry.isOf(document.source) ? document.withoutEnds() : ReadOptions();
    options.pick = entry.pick;
    m_opener.reopen(entry.source, options, Opened::Cause::Asked, context.out.effects);
}

void MazeLibrary::pick(Point square, const Context& context) {
    if (context.open.maze()->isWall(square))
        return context.out.messages.remark("That is a wall. Click an open square.");
    const Document& document = context.open.document();
    correctReading(m_picking == Command::MoveStart ? document.withStartAt(square)
                                                   : document.withGoalAt(square),
                   context);
}

void MazeLibrary::correctReading(const ReadOptions& options, const Context& context) {
    stopPicking();
    m_opener.reopen(context.open.document().source, options, Opened::Cause::Corrected,
                    context.out.effects);
}

} // namespace turtlemaze
