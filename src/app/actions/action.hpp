#pragma once

#include "app/actions/command.hpp"
#include "app/actions/file_stamp.hpp"
#include "draw/scene/export_request.hpp"
#include "draw/scene/viewport.hpp"
#include "formats/read_options.hpp"
#include "maze/generate.hpp"
#include "search/searches.hpp"
#include "students/run/program.hpp"
#include "support/diagnostic.hpp"

#include <any>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace turtlemaze {

/// What a stroke in the editor does.
struct Brush {
    enum class Kind {
        Wall, ///< builds walls, or erases them if it begins on one
        Cost, ///< lays floor of `cost`; 1 is plain floor
        Goal, ///< adds a goal, or removes the one that it begins on
    };
    Kind kind = Kind::Wall;
    int cost = 1;
    bool operator==(const Brush&) const = default;
};

/// What the user chooses when the app asks a question.
enum class Answer { Save, Discard, Replace, SaveAs, Wait, Restore, Run, OpenAsMaze, Cancel };

/// Pairs an effect with the host's reply to it.
using TaskId = std::uint64_t;

/// Which rows of a program's source are on show.
struct SourceScroll {
    std::size_t firstRow = 0;
    std::optional<int> runningLine; ///< it follows that again once it is another
};

/// Everything that can happen to the app, as plain values. Keys and time are among them.
namespace action {

struct Tick {
    double seconds;
};
struct Resize {
    Vec pixels;
    std::optional<float> desktopScale; ///< if that can change, as a browser's zoom changes it
};
struct ChooseSearch {
    std::size_t index;
};
struct SetRules {
    Rules rules;
};
struct Seek {
    std::size_t position;
};
struct ShowValue {
    std::optional<Value> value;
};
struct TypeInto {
    enum Field { Rows, Columns, Seed, BrushCost, SymbolCost } field;
    std::string symbol; ///< whose cost it is
    bool operator==(const TypeInto&) const = default;
};
struct ScrollList {
    std::size_t row;
};
struct Zoom {
    Viewport viewport;
    Vec anchor;
    float factor;
};
struct Pan {
    Viewport viewport;
    Vec by;
};
struct ClickSquare {
    std::size_t pane;
    Point square;
};
struct SelectPane {
    std::size_t pane;
};
struct AddPane {};
struct RemovePane {
    std::size_t pane;
};
struct HoverFiles {
    bool isHovering;
};
struct OpenFiles {
    std::vector<std::string> paths;
};
struct PasteText {
    std::string text;
};
struct OpenFromGallery {
    std::size_t index;
};
struct ScrollGallery {
    int firstRow;
};
struct ChooseStudent {
    std::size_t row;
    std::size_t firstRow; ///< that was on show
};
struct ScrollClass {
    std::size_t row;
};

struct ScrollTalk {
    std::size_t linesBack;
};

struct DismissBanner {};
/// One of the bundled ones.
struct OpenLesson {
    std::size_t index;
};
struct TurnPage {
    bool isForwards;
};
struct CloseLesson {};
struct GiveRole {
    std::string symbol;
    Role role;
};
struct GiveCost {
    std::string symbol;
    int cost;
};
struct ChooseReading {
    std::size_t candidate;
};
struct BeginStroke {
    Point square;
    bool erases = false; ///< whatever the brush
};
struct ContinueStroke {
    Point square;
};
struct EndStroke {};
struct ResizeMaze {
    int rows;
    int cols;
}; ///< by how many
struct Generate {
    Recipe recipe;
};
struct Export {
    ExportKind kind;
    std::optional<StepRange> range;
};

// The rest come from the host, and not from the user.

/// The end of a task.
struct Reply {
    TaskId task;
    std::any result;                   ///< of the type that the task's effect names
    std::optional<Diagnostic> failure; ///< in place of a result
};
/// How far a task is, once it has run long enough for that to be worth showing.
struct ReportProgress {
    TaskId task;
    double fraction;
};
/// A watched file is no longer as the app knew it, and has come to rest.
struct FileChanged {
    std::string path;
    FileStamp stamp;
};
/// Something went wrong that belongs to no task.
struct Fail {
    Diagnostic why;
    std::string title = "That did not work";
};
/// The user has pressed Run in the host's editor.
struct StartProgram {
    Program program;
    std::string answers; ///< for it to read
};
/// Whether that editor is on show, so that the app need not show the source too.
struct NoteEditor {
    bool isOpen;
};
/// Things then jump to their places, and do not glide.
struct ReduceMotion {
    bool isWanted;
};
/// The last action of all. Unless it `wasForced`, the user has let unsaved edits go.
struct Close {
    bool wasForced;
};

} // namespace action

using Action = std::variant<
    Command, KeyPress, action::Tick, action::Resize, action::ChooseSearch, action::SetRules,
    action::Seek, action::ScrollList, action::Zoom, action::Pan, action::ClickSquare,
    action::SelectPane, action::AddPane, action::RemovePane, action::HoverFiles, action::OpenFiles,
    action::PasteText, action::OpenFromGallery, action::ScrollGallery, action::ChooseStudent,
    action::ScrollClass, action::Fail, SourceScroll, action::ScrollTalk, action::DismissBanner,
    action::GiveRole, action::GiveCost, action::ChooseReading, Brush, action::BeginStroke,
    action::ContinueStroke, action::EndStroke, action::ResizeMaze, action::Generate, action::Export,
    action::ShowValue, action::TypeInto, Language, Answer, action::Reply, action::ReportProgress,
    action::FileChanged, action::OpenLesson, action::TurnPage, action::CloseLesson,
    action::StartProgram, action::NoteEditor, action::ReduceMotion, action::Close>;

} // namespace turtlemaze
