#pragma once

#include "app/state/modes/mode.hpp"

#include <optional>
#include <string>

namespace turtlemaze {

/// Plays a student's output beside the reference, as far as the first difference.
class ReviewMode : public Mode {
public:
    ReviewMode(Review review, Workspace& space);

    bool take(const Action& action, Workspace& space) override;
    void followUp(Workspace& space) override;
    void restart(Workspace& space) override;
    bool prepareForNewSearch(const Workspace& /*space*/) override { return false; }
    void leave(Workspace& space) override;

    bool allows(Command command) const override;
    /// The panes show the student's variant, which is not what the class was asked for.
    std::optional<Assignment> assignment() const override { return m_review.assignment; }

    const Review& review() const { return m_review; }

protected:
    /// Shows the report on one of the class in place of the last.
    void showStudent(std::size_t index, std::string name, SearchPanes& panes);

private:
    Review m_review;
    bool m_hasBegun = false;
};

} // namespace turtlemaze
