#pragma once

#include "app/actions/action.hpp"
#include "app/host/files.hpp"
#include "debugger/attempt.hpp"
#include "debugger/testing/test_program.hpp"

#include <any>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace turtlemaze {

/// What came of writing a file.
struct Written {
    std::string fullPath;
    std::optional<FileStamp> stamp;
};

struct WatchedFile {
    std::string path;
    std::optional<FileStamp> known; ///< with none, it is taken as the host first finds it

    bool operator==(const WatchedFile&) const = default;
};

/// Everything that the app can ask of its host, as plain values. Their functions own all that they
/// use, so a host may call them on any thread, or later.
namespace effect {

// These are tasks. The host ends each with one action::Reply, unless it is cancelled first.

/// Long work.
struct Compute {
    std::function<std::any(Progress&)> work;
    bool isInBackground = false; ///< no picture is the worse for being drawn before it ends
    TaskId task = 0;
};
/// Long work that reads files.
struct Read {
    std::function<std::any(const Files&, Progress&)> work;
    TaskId task = 0;
};
/// Runs a student's program and judges it, or judges an `earlier` run anew if that will do.
struct RunProgram {
    using Result = Attempt;
    Program program;
    Assignment assignment;
    RunOptions options;
    bool mayInferSearch;
    std::shared_ptr<const Execution> earlier;
    TaskId task = 0;
};
/// Runs it on many mazes, which are like the one in `likePath` if the plan lacks its bytes.
struct TestProgram {
    using Result = TestResult;
    Program program;
    TestPlan plan;
    std::string likePath;
    RunOptions options;
    TaskId task = 0;
};
struct AskFilesToOpen {
    using Result = std::vector<std::string>; ///< empty if the user cancels
    TaskId task = 0;
};
/// A name that does not suit gets the suggestion's extension, and then replaces no file.
struct AskWhereToSave {
    using Result = std::string; ///< empty if the user cancels
    std::string title;
    std::string suggestion;
    std::function<bool(const std::string& name)> suits;
    TaskId task = 0;
};
/// Replaces a file, whole or not at all.
struct Save {
    using Result = Written;
    std::string path;
    std::function<std::string()> makeText;
    TaskId task = 0;
};
/// The same with a picture, a document or a table, which the host makes.
struct Export {
    using Result = Written;
    std::string path;
    ExportRequest request;
    TaskId task = 0;
};
/// Replaces this window's copy of its unsaved edits. Even if cancelled, it is not left half done.
struct KeepRecoveryCopy {
    using Result = std::monostate;
    std::function<std::string(const Files&)> makeText;
    TaskId task = 0;
};
struct ReadClipboard {
    using Result = std::string;
    TaskId task = 0;
};

// These get no reply. One that fails gets an action::Fail.

/// The app has no more use for a task. A reply that still comes is ignored.
struct Cancel {
    TaskId task;
};
/// From now on, just these files get an action::FileChanged.
struct Watch {
    std::vector<WatchedFile> files;
};
/// Stores what `rewrite` makes of the settings that are stored now, if there are any.
struct ChangeSettings {
    std::function<std::string(const std::optional<std::string>& stored)> rewrite;
};
struct DropRecoveryCopy {};
/// Decides on the copy that an earlier window left behind.
struct SettleLeftBehind {
    bool isAdopted; ///< as this window's own; otherwise it is left for another time
};
struct WriteClipboard {
    std::string text;
};
struct OpenEditor {};
struct ToggleFullScreen {};
struct Quit {};

} // namespace effect

using Effect =
    std::variant<effect::Compute, effect::Read, effect::RunProgram, effect::TestProgram,
                 effect::AskFilesToOpen, effect::AskWhereToSave, effect::Save, effect::Export,
                 effect::KeepRecoveryCopy, effect::ReadClipboard, effect::Cancel, effect::Watch,
                 effect::ChangeSettings, effect::DropRecoveryCopy, effect::SettleLeftBehind,
                 effect::WriteClipboard, effect::OpenEditor, effect::ToggleFullScreen,
                 effect::Quit>;

/// The task that `effect` begins or cancels, if it is about one.
std::optional<TaskId> taskOf(const Effect& effect);

} // namespace turtlemaze
