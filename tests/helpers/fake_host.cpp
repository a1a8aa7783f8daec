#include "helpers/fake_host.hpp"

#include "support/error.hpp"

#include <algorithm>
#include <utility>

namespace turtlemaze {

FakeHost::FakeHost(Launch launch, MemoryFiles startingFiles)
    : files(std::move(startingFiles)), settings(launch.settings.text),
      m_interface(std::move(launch)) {
    runUntilQuiet();
}

void FakeHost::send(Input input) {
    const auto* action = std::get_if<Action>(&input);
    if (action != nullptr && std::holds_alternative<action::Tick>(*action))
        lookAtWatchedFiles();
    m_inputs.push_back(std::move(input));
    runUntilQuiet();
}

void FakeHost::reportProgress(double fraction) {
    for (const Effect& task : std::vector(m_held))
        send(action::ReportProgress{*taskOf(task), fraction});
}

void FakeHost::finishHeldTasks() {
    for (const Effect& task : std::exchange(m_held, {}))
        finish(task);
    runUntilQuiet();
}

void FakeHost::releaseTasks() {
    m_holdsTasks = false;
    finishHeldTasks();
}

void FakeHost::runUntilQuiet() {
    while (true) {
        const Output output = m_interface.runOneFrame(m_inputs);
        pictures += output.scene != nullptr ? 1 : 0;
        if (output.effects.empty())
            return;
        for (const Effect& effect : output.effects)
            perform(effect);
    }
}

void FakeHost::perform(const Effect& effect) {
    const std::optional<TaskId> task = taskOf(effect);
    if (std::holds_alternative<effect::Cancel>(effect)) {
        cancelled.push_back(*task);
    } else if (task && m_holdsTasks) {
        m_held.push_back(effect);
    } else if (task) {
        finish(effect);
    } else if (const auto* watch = std::get_if<effect::Watch>(&effect)) {
        m_watched = watch->files;
        for (WatchedFile& file : m_watched)
            file.known = file.known ? file.known : files.stampOf(file.path);
    } else if (const auto* change = std::get_if<effect::ChangeSettings>(&effect)) {
        settings = change->rewrite(settings);
    } else if (const auto* write = std::get_if<effect::WriteClipboard>(&effect)) {
        clipboard = write->text;
    } else if (std::holds_alternative<effect::DropRecoveryCopy>(effect)) {
        recoveryCopy.reset();
    } else if (std::holds_alternative<effect::Quit>(effect)) {
        hasQuit = true;
    }
}

void FakeHost::finish(const Effect& task) {
    try {
        m_inputs.emplace_back(action::Reply{*taskOf(task), resultOf(task)});
    } catch (const Error& failure) {
        m_inputs.emplace_back(action::Reply{*taskOf(task), {}, failure.diagnostic()});
    }
}

std::any FakeHost::resultOf(const Effect& task) {
    Progress progress;
    if (const auto* compute = std::get_if<effect::Compute>(&task))
        return compute->work(progress);
    if (const auto* read = std::get_if<effect::Read>(&task))
        return read->work(files, progress);
    if (const auto* program = std::get_if<effect::RunProgram>(&task))
        return run(*program);
    if (std::holds_alternative<effect::TestProgram>(task))
        return testResult;
    if (std::holds_alternative<effect::ReadClipboard>(task))
        return clipboard;
    if (std::holds_alternative<effect::AskFilesToOpen>(task))
        return chosenFiles;
    if (const auto* ask = std::get_if<effect::AskWhereToSave>(&task))
        return chosenName.value_or(ask->suggestion);

    if (whyNoWriting)
        throw Error("{}", *whyNoWriting);
    if (const auto* save = std::get_if<effect::Save>(&task))
        return Written{save->path, files.stampOf(files.write(save->path, save->makeText()))};
    if (const auto* exported = std::get_if<effect::Export>(&task))
        return Written{exports.emplace_back(*exported).path};
    recoveryCopy = std::get<effect::KeepRecoveryCopy>(task).makeText(files);
    return std::monostate();
}

Attempt FakeHost::run(const effect::RunProgram& run) {
    const auto execute = [&](const Maze&, const Handout& handout) {
        return Execution{
            .program = run.program, .handout = handout, .printout = Printout(printout)};
    };
    Progress progress;
    Attempt attempt =
        debugProgram(execute, run.assignment, run.mayInferSearch, progress, run.earlier);
    runs += attempt.execution != run.earlier ? 1 : 0;
    return attempt;
}

void FakeHost::lookAtWatchedFiles() {
    for (const WatchedFile& file : m_watched)
        if (const std::optional<FileStamp> now = files.stampOf(file.path); now && now != file.known)
            m_inputs.emplace_back(action::FileChanged{file.path, *now});
}

} // namespace turtlemaze
