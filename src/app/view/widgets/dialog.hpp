#pragma once

#include "app/view/widgets/button.hpp"
#include "draw/panels/card.hpp"

namespace turtlemaze {

/// A card that floats over the window and swallows clicks on itself.
void drawFloatingCard(Frame& frame, Rect rect);

/// A floating card that a click anywhere else closes.
void drawPopUp(Frame& frame, Rect rect);

/// A pop-up of a button above the maze. It leaves the listing in view, and the maze too if it can.
/// Returns where it is.
Rect drawHeaderPopUp(Frame& frame, Vec size);

/// A pop-up of about `size` in the middle of the dimmed window, with a title and a close button.
/// Returns the room inside.
Rect drawDialog(Frame& frame, Vec size, std::string_view title, std::string_view subtitle = {});

/// Words on a dark label under or above `anchor`, kept inside the window.
void drawTooltip(Frame& frame, Rect anchor, std::string_view words);

/// A list's first row after the wheel has turned `notches` from `first`.
std::size_t scrolled(std::size_t first, float notches, std::size_t last);

/// A thin bar at the right of `track` for a list of `total` rows, of which `shown` from `first`
/// show. Dragging it sends `scrollTo(row)`.
void drawScrollbar(Frame& frame, Rect track, std::size_t first, std::size_t shown,
                   std::size_t total, const std::function<Action(std::size_t)>& scrollTo);

} // namespace turtlemaze
