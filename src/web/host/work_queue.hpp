#pragma once

#include "app/actions/action.hpp"
#include "support/progress.hpp"

#include <any>
#include <functional>
#include <list>

namespace turtlemaze {

/// Thrown out of work that must wait for the page. It is begun anew once resume() is called.
class MustWait : public Cancelled {};

/// The app's long work, done on its one thread. Work gives way to the user: it is thrown off when
/// an input waits, and begun anew afterwards if it is still wanted.
class WorkQueue {
public:
    using Work = std::function<std::any(Progress&)>;

    /// Unless it `isInBackground`, the next picture waits for it.
    void add(TaskId task, Work work, bool isInBackground = false);
    void cancel(TaskId task);
    void resume(TaskId task);

    /// Does what the next picture waits for, and returns the replies.
    std::vector<Action> doUrgent(bool inputsWait);
    /// Does one piece of the rest.
    std::vector<Action> doLater();
    bool hasWorkToDo() const;

private:
    struct Piece {
        enum State { Urgent, Later, Waiting };

        TaskId task;
        Work work;
        bool isInBackground;
        State state;
    };

    void doFirst(Piece::State state, bool inputsWait, std::vector<Action>& replies);

    std::list<Piece> m_pieces;
};

} // namespace turtlemaze
