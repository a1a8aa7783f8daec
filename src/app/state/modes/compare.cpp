#include "app/state/modes/compare.hpp"

#include "app/actions/handle.hpp"

namespace turtlemaze {

bool CompareMode::take(const Action& action, Workspace& space) {
    return handle(
               action, [&](action::AddPane) { space.panes.addPane(); },
               [&](action::RemovePane remove) { space.panes.removePane(remove.pane); },
               [&](action::SelectPane select) { space.panes.select(select.pane); }) ||
           Mode::take(action, space);
}

bool CompareMode::takeKey(KeyPress press, Workspace& space) {
    if (press.key == keys::Tab)
        space.panes.select((space.panes.selectedIndex() + 1) % space.panes.paneCount());
    return press.key == keys::Tab;
}

bool CompareMode::allows(Command command) const {
    return !stepsByCalls(command) && command != Command::Tree;
}

} // namespace turtlemaze
