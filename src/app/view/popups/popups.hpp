#pragma once

#include "app/view/panels/panels.hpp"

namespace turtlemaze {

// What lies over the window, one to a file.

void drawHelp(Frame& frame);
/// Help's second page, where one has no room for both.
void drawKeys(Frame& frame);
void drawGallery(Frame& frame);
void drawMenu(Frame& frame);
void drawMoreSearches(Frame& frame);
void drawRules(Frame& frame);
void drawViewChoices(Frame& frame);
void drawGenerator(Frame& frame);
void drawExport(Frame& frame);
void drawQuestion(Frame& frame, const Question& question);

/// For the gallery.
std::shared_ptr<const GridImage> paintThumbnail(const Maze& maze, const Palette& palette);

} // namespace turtlemaze
