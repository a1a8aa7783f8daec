#pragma once

#include "app/actions/action.hpp"
#include "app/state/playing/pane.hpp"
#include "app/state/playing/playback.hpp"
#include "lessons/setup.hpp"
#include "replay/moment.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace turtlemaze {

/// The searches on show, on one maze and under one play head. With one pane the play head counts
/// steps; with several it counts squares explored, so that they keep in step.
class SearchPanes {
public:
    static constexpr std::size_t mostPanes = Setup::mostCompared;

    SearchPanes(std::shared_ptr<const Maze> maze, const Method& method,
                std::optional<double> speed);

    const std::shared_ptr<const Maze>& maze() const { return m_maze; }
    std::size_t paneCount() const { return m_panes.size(); }
    const Pane& pane(std::size_t index) const { return m_panes[index]; }
    std::size_t selectedIndex() const { return m_selected; }
    const Pane& selected() const { return pane(m_selected); }
    bool isComparing() const { return m_panes.size() > 1; }
    const Playback& playback() const { return m_playback; }
    Playback& playback() { return m_playback; }

    /// Whether every pane has its replay.
    bool isReady() const;
    bool isSearching() const;

    Language language() const { return m_language; }
    bool showsRealCode() const;
    /// For an assignment: from now on, the pseudocode is the only listing.
    void hideRealCode() { m_hidesRealCode = true; }
    bool hidesRealCode() const { return m_hidesRealCode; }

    /// Whether a search was cancelled or has failed.
    bool isStopped() const { return !isReady() && !isSearching(); }
    bool isAtEnd() const { return isReady() && m_playback.isAtEnd(); }
    std::optional<double> progressToShow() const;
    std::optional<Moment> momentOf(std::size_t index) const;

    // Each of these rewinds and plays, and has followUp() start the searches that are missing.
    void setMaze(std::shared_ptr<const Maze> maze);
    void setMethod(const Method& method);
    /// One pane for each.
    void setMethods(const std::vector<Method>& methods);
    /// Shows a saved trace of the maze in the selected pane.
    void setRecording(const SharedRecording& recording);
    /// Empties it, for a recording that is on its way.
    void awaitRecording(Narration narration);
    void restart();
    void addPane();
    void removePane(std::size_t index);

    /// Closes all panes but the selected one, which keeps its place.
    void stopComparing();
    void select(std::size_t index);
    void cancelSearches();

    /// Pauses where the selected search reached `square`. Returns false if it never does.
    bool jumpTo(Point square);

    bool allows(Command command) const;
    void run(Command command);
    bool take(const Action& action);

    /// Lets time pass, and returns whether the play head has moved.
    bool advance(double seconds);

    void receive(action::Reply& reply, Effects& effects);

    /// Moves the replays to the play head.
    void syncReplays();
    /// After any change: asks for the work that is missing, and moves the replays to the play head.
    void followUp(bool wantsValues, Effects& effects);

private:
    /// The step that a pane shows when the play head is at `position`.
    std::size_t stepAt(std::size_t index, std::size_t position) const;

    void stepLineOn();
    void stepLineBack();

    /// Tells the play head how far it can go, once all the searches have ended.
    void measure();

    std::shared_ptr<const Maze> m_maze;
    std::vector<Pane> m_panes;
    std::size_t m_selected = 0;
    Playback m_playback;
    Language m_language = Language::Pseudocode;
    bool m_hidesRealCode = false;
    bool m_wantsSearches = false;
};

} // namespace turtlemaze
