#pragma once

#include "app/state/modes/mode.hpp"
#include "app/state/modes/quiz.hpp"

#include <optional>

namespace turtlemaze {

/// Holds a quiz on whichever search is on the panes.
class PredictMode : public Mode {
public:
    explicit PredictMode(Workspace& space);

    bool takeKey(KeyPress press, Workspace& space) override;
    bool take(const Action& action, Workspace& space) override;
    void followUp(Workspace& space) override;
    void restart(Workspace& space) override;
    bool prepareForNewSearch(const Workspace& space) override;
    /// With its search cancelled or failed, there is nothing to ask about.
    bool isOver(const Workspace& space) const override { return space.panes.isStopped(); }
    void leave(Workspace& space) override { space.panes.playback().pause(); }

    bool allows(Command command) const override;
    bool needsValues(const SearchPanes& panes) const override;
    std::string titleState(const SearchPanes& panes) const override;
    std::optional<ScoreSheet> scoreSheet(const Workspace& space) const override;
    Vec focus(const SearchPanes& panes) const override;

    /// Null while the search is still running.
    const Quiz* quiz() const { return m_quiz ? &*m_quiz : nullptr; }

private:
    void choose(Point square, Playback& playback);

    std::optional<Quiz> m_quiz;
};

} // namespace turtlemaze
