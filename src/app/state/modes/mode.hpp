#pragma once

#include "app/state/modes/workspace.hpp"
#include "lessons/score_sheet.hpp"

#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// Watching one search, and the base of the other modes, which override what they do differently.
/// One is on at a time: it sets the panes up when it is made, and gets each key first. How it looks
/// is in view/modes/.
class Mode {
public:
    Mode() = default;
    Mode(const Mode&) = delete;
    Mode& operator=(const Mode&) = delete;
    virtual ~Mode() = default;

    // What happens to it. The first two return whether the mode had a use for it.

    virtual bool takeKey(KeyPress /*press*/, Workspace& /*space*/) { return false; }
    virtual bool take(const Action& action, Workspace& space);
    virtual void receive(action::Reply& /*reply*/, Workspace& /*space*/) {}
    /// Lets time pass, and returns whether anything changed that shows.
    virtual bool advance(double /*seconds*/) { return false; }
    /// Catches up with the panes, after every action.
    virtual void followUp(Workspace& /*space*/) {}

    // Its life.

    virtual void restart(Workspace& space) { space.panes.restart(); }
    /// The maze, the search or its rules are about to change. Returns whether the mode can go on.
    virtual bool prepareForNewSearch(const Workspace& /*space*/) { return true; }
    /// Whether the mode has come to an end by itself.
    virtual bool isOver(const Workspace& /*space*/) const { return false; }
    /// Undoes what the mode has done to the panes.
    virtual void leave(Workspace& /*space*/) {}

    // What the rest of the state asks of it.

    virtual bool allows(Command /*command*/) const { return true; }
    virtual bool showsSearch() const { return true; }
    virtual bool needsValues(const SearchPanes& /*panes*/) const { return false; }
    /// STATE in the window's title.
    virtual std::string titleState(const SearchPanes& panes) const;
    /// What a following camera keeps in view, in squares.
    virtual Vec focus(const SearchPanes& panes) const;
    /// What outputs are checked against, if not the open maze and the search on show.
    virtual std::optional<Assignment> assignment() const { return std::nullopt; }
    virtual std::optional<ScoreSheet> scoreSheet(const Workspace& /*space*/) const {
        return std::nullopt;
    }
    virtual std::vector<WatchedFile> filesToWatch() const { return {}; }
};

/// The place that is `travel` of the way between two squares, from 0 to 1.
Vec placeBetween(Point from, Point to, float travel);

} // namespace turtlemaze
