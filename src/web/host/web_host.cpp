#include "web/host/web_host.hpp"

#include "app/state/editing/recovery_copy.hpp"
#include "loading/file_names.hpp"
#include "pages/pages.hpp"
#include "pages/tables.hpp"
#include "support/decoding.hpp"
#include "support/error.hpp"
#include "web/host/inputs.hpp"
#include "web/host/links.hpp"
#include "web/host/painting.hpp"
#include "web/host/showing.hpp"

namespace turtlemaze {

WebHost::WebHost(const Script& start)
    : m_settings(optionalTextIn(start["settings"])), m_interface(launchFrom(start)) {}

Launch WebHost::launchFrom(const Script& start) {
    Progress unwatched;
    Launch launch{.document = Document::load(bundledMazes().front(), {}, m_files, unwatched),
                  .paused = start["startsPaused"].isTrue(),
                  .settings = {"What this browser kept of the settings", m_settings},
                  .seed = start["seed"].as<std::uint32_t>(),
                  .abilities = {.isWebPage = true}};
    try {
        followLink(start["link"], m_files, launch);
    } catch (const std::exception&) {
        m_inputs.emplace_back(action::Fail{caughtDiagnostic(), "This link cannot be opened"});
    }
    try {
        if (const std::optional<std::string> copy = optionalTextIn(start["leftBehind"]))
            launch.leftBehind = documentInRecoveryCopy(*copy, m_files);
    } catch (const std::exception&) {
        tellPage("settleLeftBehind", {{"isAdopted", false}}); // a damaged copy may still be of use
    }
    return launch;
}

void WebHost::take(const Script& sent) {
    const std::string type = textIn(sent["type"]);
    if (std::optional<Input> input = inputIn(sent)) {
        m_inputs.push_back(std::move(*input));
    } else if (type == "paste") {
        m_lastOpened = MazeSource::fromBytes("pasted.txt", textIn(sent["text"]));
        m_inputs.emplace_back(action::PasteText{*m_lastOpened->bytes});
    } else if (type == "paths") {
        const std::vector paths =
            passProgramsToEditor(emscripten::vecFromJSArray<std::string>(sent["paths"]));
        m_lastOpened = paths.size() == 1 && m_files.stampOf(paths.front())
                           ? std::optional(MazeSource::fromFile(paths.front()))
                           : std::nullopt;
        if (!paths.empty())
            m_inputs.emplace_back(action::OpenFiles{paths});
    } else if (type == "run") {
        m_editorFiles.clear();
        for (const Script& file : emscripten::vecFromJSArray<Script>(sent["files"]))
            m_editorFiles[textIn(file["name"])] = textIn(file["text"]);
        m_inputs.emplace_back(
            action::StartProgram{programInEditor(textIn(sent["name"])), textIn(sent["answers"])});
    } else if (type == "ran") {
        receiveRun(sent);
    } else if (type == "share") {
        m_isAskedToShare = true;
    }
}

bool WebHost::runFrame(double seconds) {
    m_inputs.emplace_front(action::Tick{seconds});
    Output output = m_interface.runOneFrame(m_inputs);
    for (; !output.effects.empty(); output = m_interface.runOneFrame(m_inputs)) {
        for (Effect& effect : output.effects)
            std::visit([this](auto& one) { this->start(one); }, effect);
        postFirst(m_work.doUrgent(!m_inputs.empty()));
    }
    if (output.scene != nullptr)
        showPicture(m_interface);
    if (std::exchange(m_isAskedToShare, false))
        share();
    postFirst(m_work.doLater());
    return !m_interface.isStill() || !m_inputs.empty() || m_work.hasWorkToDo();
}

void WebHost::postFirst(std::vector<Action> actions) {
    m_inputs.insert(m_inputs.begin(), std::make_move_iterator(actions.begin()),
                    std::make_move_iterator(actions.end()));
}

void WebHost::share() {
    const App& app = m_interface.app();
    try {
        Script link = linkTo(app, m_files);
        if (Progress unwatched; app.isOn(Command::CheckOutput) && m_lastOpened)
            link.set("output",
                     objectOf({{"name", m_lastOpened->name},
                               {"text", asPlainUtf8(m_files.bytesOf(*m_lastOpened, unwatched))}}));
        tellPage("link", {{"link", link}, {"showsProgram", app.isOn(Command::OpenProgram)}});
    } catch (const std::exception&) {
        m_inputs.emplace_back(action::Fail{caughtDiagnostic(), "There can be no link to this"});
    }
}

void WebHost::start(effect::Compute& compute) {
    m_work.add(compute.task, std::move(compute.work), compute.isInBackground);
}

void WebHost::start(effect::Read& read) {
    m_work.add(read.task, [this, work = std::move(read.work)](Progress& progress) {
        return work(m_files, progress);
    });
}

template <typename Run>
void WebHost::startPython(const Run& run, bool isInBackground) {
    const auto runner = std::make_shared<PythonRunner>(run.task, run.program, m_editorFiles);
    std::erase_if(m_runners, [](const auto& entry) { return entry.second.expired(); });
    m_runners[run.task] = runner;
    m_work.add(
        run.task, [=](Progress& progress) { return runner->perform(run, progress); },
        isInBackground);
}

void WebHost::receiveRun(const Script& sent) {
    const TaskId task = sent["task"].as<unsigned>();
    const std::shared_ptr<PythonRunner> runner = m_runners[task].lock();
    if (!runner)
        return;
    try {
        runner->receive(sent["ran"]);
        m_work.resume(task);
    } catch (const std::exception&) {
        m_work.cancel(task);
        postFirst({action::Reply{task, {}, caughtDiagnostic()}});
    }
}

void WebHost::start(const effect::Cancel& cancel) {
    m_work.cancel(cancel.task);
    if (m_runners.erase(cancel.task) > 0)
        tellPage("stopPython", {{"task", static_cast<unsigned>(cancel.task)}});
}

// A browser does not always tell that a picker was closed, so what is chosen comes as a drop does.
void WebHost::start(const effect::AskFilesToOpen& ask) {
    tellPage("pickFiles");
    postFirst({action::Reply{ask.task, effect::AskFilesToOpen::Result()}});
}

void WebHost::start(const effect::ReadClipboard& read) {
    tellPage("readClipboard", {{"task", static_cast<unsigned>(read.task)}});
}

void WebHost::start(const effect::AskWhereToSave& ask) {
    postFirst({action::Reply{ask.task, fileNameOf(ask.suggestion)}});
}

static Written download(const std::string& name, const Script& contents) {
    tellPage("download", {{"name", name}, {"contents", contents}});
    return {fmt::format("{} is among your downloads.", name)};
}

void WebHost::start(const effect::Save& save) {
    m_work.add(save.task, [this, save](Progress&) {
        const Script bytes = bytesToScript(save.makeText());
        surroundings().call<void>("keepFile", save.path, bytes); // for the gallery
        return Written{download(save.path, bytes).fullPath, m_files.stampOf(save.path)};
    });
}

void WebHost::start(const effect::Export& exported) {
    m_work.add(exported.task, [exported](Progress& progress) {
        const ExportRequest& request = exported.request;
        if (isText(request.kind))
            return download(exported.path, bytesToScript(renderText(request, progress)));
        const Poster poster = posterOf(request, request.steps().last, progress);
        return download(exported.path,
                        paintToBitmap(poster.scene, poster.size * Poster::pixelsToAUnit,
                                      Poster::pixelsToAUnit, request.palette->background));
    });
}

void WebHost::start(const effect::KeepRecoveryCopy& copy) {
    tellPage("keepUnsaved",
             {{"task", static_cast<unsigned>(copy.task)}, {"text", copy.makeText(m_files)}});
}

void WebHost::start(const effect::ChangeSettings& change) {
    m_settings = change.rewrite(m_settings);
    tellPage("keepSettings", {{"text", *m_settings}});
}

void WebHost::start(const effect::DropRecoveryCopy& /*drop*/) {
    tellPage("dropUnsaved");
}

void WebHost::start(const effect::SettleLeftBehind& settle) {
    tellPage("settleLeftBehind", {{"isAdopted", settle.isAdopted}});
}

void WebHost::start(const effect::WriteClipboard& write) {
    tellPage("copy", {{"text", write.text}});
}

void WebHost::start(const effect::OpenEditor& /*open*/) {
    tellPage("openEditor");
}

void WebHost::start(const effect::ToggleFullScreen& /*toggle*/) {
    tellPage("fullScreen");
}

} // namespace turtlemaze
