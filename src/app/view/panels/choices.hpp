#pragma once

#include "app/view/panels/mode_view.hpp"

#include <span>

namespace turtlemaze {

// A question that is answered with a square, as Predict and a lesson both show it.

/// Each of `squares` gets its letter: in a corner if the square `showsValue`, or has a mark of its
/// own.
void drawLettersOnMaze(Frame& frame, const Viewport& viewport, std::span<const Point> squares,
                       bool showsValue);
void drawAnswerOnMaze(Frame& frame, const Viewport& viewport, std::optional<Point> chosen,
                      Point right);
/// The listing, and the squares that could be next in place of the container, which would tell.
/// Returns the one that is pointed at.
std::optional<Point> drawChoicesPanel(Frame& frame, SideRoom room, std::span<const Point> squares,
                                      std::optional<Point> cursor);

} // namespace turtlemaze
