#include "app/state/editing/recovery.hpp"

#include "app/state/editing/recovery_copy.hpp"

#include <utility>

namespace turtlemaze {

void Recovery::adoptLeftBehind(Effects& effects) {
    m_writing.cancel();
    m_kept = std::exchange(m_leftBehind, std::nullopt)->file.maze;
    effects.add(effect::SettleLeftBehind{.isAdopted = true});
}

void Recovery::passOverLeftBehind(Effects& effects) {
    if (std::exchange(m_leftBehind, std::nullopt))
        effects.add(effect::SettleLeftBehind{.isAdopted = false});
}

// One write at a time, and then the newest maze: a stroke makes many.
void Recovery::keep(const Document* unsaved, Effects& effects) {
    if (!m_writing.isRunning())
        keepNow(unsaved, effects);
}

void Recovery::keepNow(const Document* unsaved, Effects& effects) {
    const std::shared_ptr<const Maze> maze = unsaved != nullptr ? unsaved->file.maze : nullptr;
    if (std::exchange(m_kept, maze) == maze)
        return;
    m_writing.cancel();
    if (unsaved == nullptr)
        return effects.add(effect::DropRecoveryCopy{});
    m_writing.ask(effects, effect::KeepRecoveryCopy{[document = *unsaved](const Files& files) {
                      return recoveryCopyOf(document, files);
                  }});
}

void Recovery::receive(action::Reply& reply) {
    try {
        m_writing.take(reply);
    } catch (const Error& failure) {
        if (!std::exchange(m_hasFailed, true))
            throw Error("No recovery copy of your edits can be kept, so save them soon. {}",
                        failure.what());
    }
}

} // namespace turtlemaze
