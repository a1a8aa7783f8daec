#pragma once

#include "app/view/panels/mode_view.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

// The parts of the window, one to a file.

void drawToolbar(Frame& frame, Rect bar);
void drawTransport(Frame& frame, Rect bar);
/// All that stands in for those two in the presenter's layout.
void drawPresenterBar(Frame& frame, Rect bar);

/// Takes the room that it needs, if any, from the top of `area`.
void drawBanner(Frame& frame, Rect& area);

/// One maze with its caption and side panel, as the mode fills them.
void drawSingleView(Frame& frame, Rect area);

/// One quiet line, which takes its room from the top of `area`, unless the file left nothing to
/// say.
void drawHowItWasRead(Frame& frame, Rect& area);

/// The maze's name, and the buttons that change how it is shown.
void drawMazeHeader(Frame& frame, Rect row, const std::optional<Button>& modeButton = {});

/// Where the maze of a pane goes in `area`.
MazeView mazeViewOf(const Frame& frame, std::size_t pane, Rect area);

/// Draws that maze, and lets the pointer zoom, pan and click it. Returns the square pointed at.
std::optional<Point> drawBoard(Frame& frame, std::size_t pane, const MazeView& view);

/// Says, over the maze of a pane, why its search has failed, if it has.
void drawFailure(Frame& frame, std::size_t pane, Rect area);

/// Rings `square`, and while numbers are on tells all its values.
void pointAtSquare(Frame& frame, const MazeView& view, std::optional<Point> square);

/// The words under the maze. Takes the room that it needs from the bottom of `area`.
void drawCaption(Frame& frame, Rect& area, const Caption& caption);

/// Returns the square of the entry pointed at. The entry for `pointedSquare` is lit.
std::optional<Point> drawSidePanel(Frame& frame, Rect area, std::optional<Point> pointedSquare);

/// Each symbol or colour of the open file with its role, to be corrected.
void drawSymbolPicker(Frame& frame, Rect area);

/// Returns the square of the node pointed at.
std::optional<Point> drawTree(Frame& frame, Rect rect);

// Cards for a mode's side panel.
/// Takes the room that it needs from the top.
void drawListing(Frame& frame, SideRoom& room);
std::optional<Point> drawFrontierList(Frame& frame, Rect rect, const Moment& moment,
                                      std::optional<Point> pointedSquare);
void drawNoteCard(Frame& frame, Rect rect, std::string_view title, std::string_view words);

/// Progress, the passing remark, and the highlight under a dragged file.
void drawNotices(Frame& frame);

/// With its first letter in upper case.
std::string capitalised(std::string words);

/// The commands that the toolbar has no room for.
std::vector<Command> toolbarOverflow(const Frame& frame);
/// The searches of the courses come first in the table, and have a tab each.
inline constexpr std::size_t searchesWithTabs = 3;
/// Where the tab for the others begins.
float leftOfMoreSearches(const Frame& frame);

inline constexpr float toolbarHeight = 52;
inline constexpr float transportHeight = 64;
inline constexpr float narrowTransportHeight = 96;

} // namespace turtlemaze
