#include "web/host/work_queue.hpp"

#include "support/error.hpp"
#include "web/host/script.hpp"

#include <emscripten/emscripten.h>

#include <algorithm>

namespace turtlemaze {

void WorkQueue::add(TaskId task, Work work, bool isInBackground) {
    m_pieces.push_back(
        {task, std::move(work), isInBackground, isInBackground ? Piece::Later : Piece::Urgent});
}

void WorkQueue::cancel(TaskId task) {
    std::erase_if(m_pieces, [&](const Piece& piece) { return piece.task == task; });
}

void WorkQueue::resume(TaskId task) {
    if (const auto piece = std::ranges::find(m_pieces, task, &Piece::task); piece != m_pieces.end())
        piece->state = Piece::Later;
}

std::vector<Action> WorkQueue::doUrgent(bool inputsWait) {
    std::vector<Action> replies;
    while (std::ranges::count(m_pieces, Piece::Urgent, &Piece::state) > 0)
        doFirst(Piece::Urgent, inputsWait, replies);
    return replies;
}

std::vector<Action> WorkQueue::doLater() {
    std::vector<Action> replies;
    if (hasWorkToDo())
        doFirst(Piece::Later, false, replies);
    return replies;
}

bool WorkQueue::hasWorkToDo() const {
    return std::ranges::count(m_pieces, Piece::Later, &Piece::state) > 0;
}

void WorkQueue::doFirst(Piece::State state, bool inputsWait, std::vector<Action>& replies) {
    constexpr double millisecondsBetweenLooks = 100;
    const auto piece = std::ranges::find(m_pieces, state, &Piece::state);
    Progress progress;
    progress.shareThreadWith([&, next = emscripten_get_now() + millisecondsBetweenLooks]() mutable {
        if (emscripten_get_now() < next)
            return;
        if (!piece->isInBackground)
            tellPage("progress", {{"fraction", progress.fraction()}});
        if (inputsWait || surroundings().call<bool>("isUserWaiting"))
            progress.cancel();
        next = emscripten_get_now() + millisecondsBetweenLooks;
    });
    try {
        replies.emplace_back(action::Reply{piece->task, piece->work(progress)});
    } catch (const MustWait&) {
        piece->state = Piece::Waiting;
        return;
    } catch (const Cancelled&) {
        piece->state = Piece::Later;
        return;
    } catch (const std::exception&) {
        replies.emplace_back(action::Reply{piece->task, {}, caughtDiagnostic()});
    }
    m_pieces.erase(piece);
}

} // namespace turtlemaze
