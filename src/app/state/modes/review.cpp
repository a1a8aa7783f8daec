#include "app/state/modes/review.hpp"

#include <utility>
#include <variant>

namespace turtlemaze {

ReviewMode::ReviewMode(Review review, Workspace& space) : m_review(std::move(review)) {
    space.panes.setMethod(m_review.report.method);
    space.panes.setMaze(m_review.assignment.maze);
}

void ReviewMode::showStudent(std::size_t index, std::string name, SearchPanes& panes) {
    m_review.student = index;
    m_review.name = std::move(name);
    m_review.report = m_review.results->students[index].report;
    m_hasBegun = false;
    panes.setMethod(m_review.report.method);
}

// A search that is chosen is one to check against. But a maze that is on its way must not be
// cancelled for that.
bool ReviewMode::take(const Action& action, Workspace& space) {
    const auto* choice = std::get_if<action::ChooseSearch>(&action);
    Opener& opener = space.library.opener();
    if (choice == nullptr || (opener.isBusy() && !opener.isChecking()))
        return Mode::take(action, space);
    opener.checkAgain(m_review, {&allSearches()[choice->index], m_review.assignment.method.rules},
                      space.out.effects);
    return true;
}

void ReviewMode::followUp(Workspace& space) {
    const double mostSeconds = m_review.results ? 2 : 10; // a class has many more to get through
    if (m_hasBegun || !space.panes.isReady())
        return;
    m_hasBegun = true;
    const std::size_t stop = m_review.stopOn(space.panes.selected().replay->recording());
    if (m_review.report.isList)
        space.panes.playback().playTo(stop, mostSeconds);
    else
        space.panes.playback().seek(stop);
}

void ReviewMode::restart(Workspace& space) {
    m_hasBegun = false;
    space.panes.restart();
}

void ReviewMode::leave(Workspace& space) {
    if (space.library.opener().isChecking())
        space.library.opener().cancel();
    space.panes.setMethod(m_review.assignment.method);
    if (space.isHandedOver())
        space.panes.setMaze(space.openMaze.maze());
}

bool ReviewMode::allows(Command command) const {
    return !stepsByCalls(command) && !stepsByLines(command) && command != Command::Rules &&
           command != Command::Tree;
}

} // namespace turtlemaze
