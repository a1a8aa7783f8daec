#pragma once

#include "app/command.hpp"
#include "app/files/question.hpp"
#include "draw/scene/viewport.hpp"
#include "export/export.hpp"
#include "formats/read_options.hpp"
#include "maze/generate.hpp"
#include "search/searches.hpp"

#include <variant>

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

/// Everything that can happen to the app, as plain values. Keys and time are among them.
namespace action {

struct Tick {
    double seconds;
};
struct Resize {
    Vec pixels;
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
    std::vector<std::filesystem::path> paths;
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
struct ScrollSource {
    std::size_t row;
};
struct ScrollTalk {
    std::size_t linesBack;
};
struct Fail {
    Diagnostic why; ///< something that only the window could try
};
struct DismissBanner {};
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

} // namespace action

using Action =
    std::variant<Command, KeyPress, action::Tick, action::Resize, action::ChooseSearch,
                 action::SetRules, action::Seek, action::ScrollList, action::Zoom, action::Pan,
                 action::ClickSquare, action::SelectPane, action::AddPane, action::RemovePane,
                 action::HoverFiles, action::OpenFiles, action::PasteText, action::OpenFromGallery,
                 action::ScrollGallery, action::ChooseStudent, action::ScrollClass, action::Fail,
                 action::ScrollSource, action::ScrollTalk, action::DismissBanner, action::GiveRole,
                 action::GiveCost, action::ChooseReading, Brush, action::BeginStroke,
                 action::ContinueStroke, action::EndStroke, action::ResizeMaze, action::Generate,
                 action::Export, action::ShowValue, action::TypeInto, Language, Answer>;

/// What the app asks of the window, which alone can do it.
enum class Effect { ReadClipboard, CopyListing, CopyFlags, ToggleFullScreen, Quit };

} // namespace turtlemaze
