#include "app/state/modes/mode.hpp"

#include "app/actions/handle.hpp"
#include "replay/sentence.hpp"

namespace turtlemaze {

static void selectOrJumpTo(action::ClickSquare click, Workspace& space) {
    SearchPanes& panes = space.panes;
    if (click.pane != panes.selectedIndex())
        panes.select(click.pane);
    else if (panes.isReady() && !panes.maze()->isWall(click.square) && !panes.jumpTo(click.square))
        space.out.messages.remark(
            fmt::format("This search never explores {}.", toString(click.square)));
}

bool Mode::take(const Action& action, Workspace& space) {
    return handle(
        action,
        [&](action::Seek seek) {
            if (allows(Command::First))
                space.panes.playback().seek(seek.position);
        },
        [&](action::ClickSquare click) { selectOrJumpTo(click, space); });
}

std::string Mode::titleState(const SearchPanes& panes) const {
    if (panes.isAtEnd())
        return verdictOf(panes.selected().replay->recording().trace());
    return panes.playback().isPlaying() ? "exploring" : "paused";
}

Vec Mode::focus(const SearchPanes& panes) const {
    const std::optional<Moment> moment = panes.momentOf(panes.selectedIndex());
    if (!moment)
        return middleOf(panes.maze()->start());
    return placeBetween(moment->replay.latest().turtleBefore, moment->replay.board().turtle,
                        moment->travel());
}

Vec placeBetween(Point from, Point to, float travel) {
    return middleOf(from) + (middleOf(to) - middleOf(from)) * travel;
}

} // namespace turtlemaze
