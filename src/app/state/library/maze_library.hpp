#pragma once

#include "app/state/editing/open_maze.hpp"
#include "app/state/library/gallery.hpp"
#include "app/state/library/opener.hpp"

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <vector>

namespace turtlemaze {

/// All the ways to another maze: files, the clipboard, the gallery, the generator, and corrections
/// to how the open one was read.
class MazeLibrary {
public:
    /// What a change to the library depends on, and where it has its say.
    struct Context {
        const OpenMaze& open;
        Assignment assignment; ///< what a student's output would be checked against just now
        Outbox& out;
    };

    /// The generator's seeds all follow from `seed`.
    MazeLibrary(std::uint64_t seed, ThumbnailPainter paint, ProgramHome home)
        : m_gallery(paint), m_seeds(seed), m_programHome(home) {}

    const Gallery& gallery() const { return m_gallery; }
    Gallery& gallery() { return m_gallery; }
    const Opener& opener() const { return m_opener; }
    Opener& opener() { return m_opener; }
    const Recipe& recipe() const { return m_recipe; }

    /// The maze that outputs are for, with `method`.
    Assignment assignmentWith(const Method& method, const OpenMaze& open) const;
    /// Whether the open maze is in doubt, so that nothing can be run on it or checked against it.
    bool lacksAssignment(const OpenMaze& open) const {
        return open.isInDoubt() && !m_offeredReview;
    }

    bool allows(Command command, const OpenMaze& open) const;
    bool isOn(Command command, const OpenMaze& open) const;
    void run(Command command, const Context& context);
    bool take(const Action& action, const Context& context);

    /// What has just been opened, if `reply` brings anything. Its files join the gallery.
    std::optional<Opened> receive(action::Reply& reply, const Context& context);

    /// Whether a program that was opened may run.
    const std::optional<Question>& question() const { return m_question; }
    /// What the user chose of that program: itself, its maze, or neither.
    Opened answer(Answer answer);

    void dropQuestion() { answer(Answer::Cancel); }
    /// Tells the user how `opened` was read, now that it has become the open maze.
    void introduce(Opened opened, const OpenMaze& open, Messages& messages);

    void hideSymbols() { m_showsSymbols = false; }
    /// Returns whether the next click was to have been a start or goal.
    bool stopPicking();

private:
    void openEntry(const GalleryEntry& entry, const Context& context);
    void pick(Point square, const Context& context);
    void correctReading(const ReadOptions& options, const Context& context);

    Opener m_opener;
    Task<std::vector<std::string>> m_dialog;
    Task<std::string> m_clipboard;
    Gallery m_gallery;
    Recipe m_recipe;
    std::mt19937_64 m_seeds;
    bool m_showsSymbols = false;
    std::optional<Question> m_question;
    std::optional<Opened> m_asked;         ///< what that is about
    std::optional<Review> m_offeredReview; ///< of the open maze, which the banner offers to check
    std::optional<Command> m_picking; ///< MoveStart or MoveGoal, while the next click is for that
    ProgramHome m_programHome;
};

} // namespace turtlemaze
