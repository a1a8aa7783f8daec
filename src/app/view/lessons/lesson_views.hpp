#pragma once

#include "app/view/panels/mode_view.hpp"
#include "lessons/outline.hpp"

#include <memory>

namespace turtlemaze {

// The first two take the room that they need, if any, from the top of `area`.
/// The page's words and buttons, or the way back to it.
void drawLessonCard(Frame& frame, Rect& area);
/// What a newcomer can do besides watching.
void drawWelcome(Frame& frame, Rect& area);
void drawLessonList(Frame& frame);
/// Null unless a lesson's page asks or answers a question.
std::unique_ptr<ModeView> viewOfLessonQuestion(const App& app);

} // namespace turtlemaze
