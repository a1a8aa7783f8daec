#include "desktop/desktop_host.hpp"

#include "desktop/dialogs.hpp"
#include "desktop/student_programs.hpp"
#include "desktop/writing.hpp"
#include "export/export.hpp"
#include "hosting/disk_files.hpp"
#include "platform/desktop.hpp"
#include "platform/environment.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <utility>
#include <variant>

namespace turtlemaze {

namespace {

/// How long a frame waits for work that it has just started: about a frame. A small maze is done by
/// then, and never shows a half-ready picture.
constexpr std::chrono::milliseconds briefWait{25};
/// One result leads to more work: a maze is read, then searched, then given its numbers.
constexpr std::chrono::milliseconds longestWaitInAFrame = 4 * briefWait;

template <typename... Cases>
struct OneOf : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
OneOf(Cases...) -> OneOf<Cases...>;

} // namespace

DesktopHost::DesktopHost(Launch launch, const UserFolders& folders)
    : m_settings(folders.settings), m_recovery(folders.state),
      m_interface(withFindings(std::move(launch))) {
    // The first search runs while the window opens.
    for (Effect& effect : m_interface.takeEffects())
        start(std::move(effect));
}

Launch DesktopHost::withFindings(Launch launch) {
    launch.settings = m_settings.read();
    launch.leftBehind = m_recovery.findLeftBehind();
    launch.seed = seedFromSystem();
    launch.abilities.whyNoGif = whyNoGif();
    if (!hasDesktopPart())
        launch.abilities.whyNoDrops = noDropsNote;
    return launch;
}

Output DesktopHost::runFrame(double seconds) {
    const Jobs::Clock::time_point began = Jobs::Clock::now();
    m_isFallingBehind = false;
    postFirst(m_watch.advance(seconds));
    postFirst(m_jobs.takeReplies(began));
    postFirst(m_jobs.takeProgress());
    m_inputs.emplace_front(action::Tick{seconds});
    while (true) {
        Output output = m_interface.runOneFrame(m_inputs);
        if (output.effects.empty())
            return {std::exchange(m_forWindow, {}), output.scene};
        for (Effect& effect : output.effects)
            start(std::move(effect));
        // A stroke on a huge maze replaces one search with the next. None is worth waiting for.
        postFirst(m_jobs.takeReplies(m_isFallingBehind ? began
                                                       : std::min(Jobs::Clock::now() + briefWait,
                                                                  began + longestWaitInAFrame)));
    }
}

void DesktopHost::close(bool wasForced) {
    m_inputs = {input::Expose{false}, action::Close{wasForced}};
    runFrame(0);
}

void DesktopHost::postFirst(std::vector<Action> actions) {
    m_inputs.insert(m_inputs.begin(), std::make_move_iterator(actions.begin()),
                    std::make_move_iterator(actions.end()));
}

void DesktopHost::start(Effect effect) {
    using Pace = Jobs::Pace;
    const auto onThread = [&](const auto& asked, Pace pace) {
        m_jobs.start(asked.task, pace,
                     [asked](Progress& progress) { return perform(asked, progress); });
    };
    const OneOf cases{
        [&](effect::Compute& compute) {
            m_jobs.start(compute.task, compute.isInBackground ? Pace::Background : Pace::Awaited,
                         std::move(compute.work));
        },
        [&](effect::Read& read) {
            m_jobs.start(read.task, Pace::Awaited,
                         [work = std::move(read.work)](Progress& progress) {
                             return work(DiskFiles(), progress);
                         });
        },
        [&](effect::RunProgram& run) { onThread(run, Pace::Awaited); },
        [&](effect::TestProgram& test) { onThread(test, Pace::Background); },
        [&](effect::AskFilesToOpen& ask) { onThread(ask, Pace::Background); },
        [&](effect::AskWhereToSave& ask) { onThread(ask, Pace::Background); },
        [&](effect::Save& save) { onThread(save, Pace::Awaited); },
        [&](effect::Export& exported) { onThread(exported, Pace::Awaited); },
        [&](effect::KeepRecoveryCopy& copy) {
            m_jobs.start(copy.task, Pace::Background,
                         [write = m_recovery.writerFor(copy)](Progress&) {
                             write();
                             return std::monostate();
                         });
        },
        [&](effect::ReadClipboard& read) {
            if (hasDesktopPart())
                m_jobs.start(read.task, Pace::Background, readClipboard);
            else
                m_forWindow.emplace_back(read);
        },
        [&](effect::Cancel& cancel) { m_isFallingBehind |= m_jobs.cancel(cancel.task); },
        [&](effect::Watch& watch) { m_watch.watch(watch.files); },
        [&](effect::ChangeSettings& change) { m_settings.change(change); },
        [&](effect::DropRecoveryCopy&) { m_recovery.drop(); },
        [&](effect::SettleLeftBehind& settle) { m_recovery.settleLeftBehind(settle.isAdopted); },
        [&](effect::WriteClipboard& write) { m_forWindow.emplace_back(std::move(write)); },
        [&](effect::OpenEditor&) {}, // the user has one of their own
        [&](effect::ToggleFullScreen& toggle) { m_forWindow.emplace_back(toggle); },
        [&](effect::Quit& quit) { m_forWindow.emplace_back(quit); }};
    try {
        std::visit(cases, effect);
    } catch (const std::exception&) { // such as that no more threads can be had
        if (const std::optional<TaskId> task = taskOf(effect))
            postFirst({action::Reply{*task, {}, caughtDiagnostic()}});
        else
            postFirst({action::Fail{caughtDiagnostic()}});
    }
}

} // namespace turtlemaze
