#pragma once

#include "students/reading/sections.hpp"

namespace turtlemaze {

// The readers of a transcript, in the order in which they run. Each adds to `output`.

/// Takes the lines of a traceback.
void readCrash(Transcript& text, StudentOutput& output);
/// Takes most of what is only repeated.
void readEndlessLines(Transcript& text, StudentOutput& output);
void readDenials(const Transcript& text, const Sections& sections, StudentOutput& output);
/// The numbers among which a length may be stated.
void readFigures(const Transcript& text, StudentOutput& output);

/// Takes the lines of each block that has the walls of `maze`.
void readGrids(Transcript& text, const Sections& sections, const Maze& maze, std::string_view floor,
               StudentOutput& output);
void readLists(const Transcript& text, const Sections& sections, const Maze& maze,
               StudentOutput& output);
/// Paths that are given as letters, words or arrows.
void readMoves(const Transcript& text, const Sections& sections, const Maze& maze,
               StudentOutput& output);

/// Adds `item`, but keeps only the first and the newest of a great many.
template <typename Item>
void keepFewOf(std::vector<Item>& items, Item item, std::size_t most) {
    if (items.size() >= most)
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(most / 2));
    items.push_back(std::move(item));
}

} // namespace turtlemaze
