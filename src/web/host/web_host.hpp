#pragma once

#include "app/interface.hpp"
#include "web/host/page_files.hpp"
#include "web/host/python_runner.hpp"
#include "web/host/work_queue.hpp"

#include <deque>
#include <map>
#include <memory>

namespace turtlemaze {

/// Runs the app in a web page's worker. What needs the page itself, it asks for in a message.
class WebHost {
public:
    explicit WebHost(const Script& start);

    /// For the next frame.
    void take(const Script& sent);
    /// Lets `seconds` pass, gives the app its inputs and sends the picture, if that has changed.
    /// Returns whether another frame is due even if no input comes.
    bool runFrame(double seconds);

private:
    Launch launchFrom(const Script& start);
    void postFirst(std::vector<Action> actions);
    void share();
    void receiveRun(const Script& sent);

    void start(effect::Compute& compute);
    void start(effect::Read& read);
    template <typename Run>
    void startPython(const Run& run, bool isInBackground);
    void start(const effect::RunProgram& run) { startPython(run, false); }
    void start(const effect::TestProgram& test) { startPython(test, true); }
    void start(const effect::AskFilesToOpen& ask);
    void start(const effect::AskWhereToSave& ask);
    void start(const effect::Save& save);
    void start(const effect::Export& exported);
    void start(const effect::KeepRecoveryCopy& copy);
    void start(const effect::ReadClipboard& read);
    void start(const effect::Cancel& cancel);
    void start(const effect::ChangeSettings& change);
    static void start(const effect::DropRecoveryCopy& drop);
    static void start(const effect::SettleLeftBehind& settle);
    static void start(const effect::WriteClipboard& write);
    static void start(const effect::OpenEditor& open);
    static void start(const effect::ToggleFullScreen& toggle);
    // Nothing changes a page's files behind its back, and only the browser closes it.
    static void start(const effect::Watch& /*watch*/) {}
    static void start(const effect::Quit& /*quit*/) {}

    PageFiles m_files;
    std::deque<Input> m_inputs;
    std::optional<std::string> m_settings;
    Interface m_interface;
    WorkQueue m_work;
    EditorFiles m_editorFiles;
    std::map<TaskId, std::weak_ptr<PythonRunner>> m_runners;
    std::optional<MazeSource> m_lastOpened; ///< which a link carries if it is being checked
    bool m_isAskedToShare = false;
};

} // namespace turtlemaze
