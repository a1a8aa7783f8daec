#pragma once

#include "app/view/panels/panels.hpp"

#include <memory>
#include <string>

namespace turtlemaze {

class AskingMode;
class ClassMode;
class CompareMode;
class DriveMode;
class EditMode;
class PredictMode;
class ProgramMode;
class ReviewMode;

/// The view of the mode that is on.
std::unique_ptr<ModeView> viewOfMode(const App& app);

// One to a file.
std::unique_ptr<ModeView> viewOf(const AskingMode& mode, const App& app);
std::unique_ptr<ModeView> viewOf(const CompareMode& mode, const App& app);
std::unique_ptr<ModeView> viewOf(const DriveMode& mode, const App& app);
std::unique_ptr<ModeView> viewOf(const EditMode& mode, const App& app);
std::unique_ptr<ModeView> viewOf(const PredictMode& mode, const App& app);
std::unique_ptr<ModeView> viewOf(const ClassMode& mode, const App& app);
std::unique_ptr<ModeView> viewOf(const ReviewMode& mode, const App& app);
std::unique_ptr<ModeView> viewOf(const ProgramMode& mode, const App& app);

// What the views of students' work share.

/// Such as "Wrong at entry 4: no breadcrumbs".
std::string headlineFor(const Report& report);
/// A student's output beside the reference, with the verdict below.
void drawReview(Frame& frame, Rect area, const Review& review);

} // namespace turtlemaze
