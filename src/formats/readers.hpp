#pragma once

#include "formats/legend.hpp"
#include "formats/page.hpp"
#include "formats/prose.hpp"

namespace turtlemaze {

// One reader for each format, each in a file of its own. A reader returns nothing for a page that
// is not in its format, unless options.format insists on it and it can make anything of the page.

std::optional<Draft> readMovingAi(const Page& page, const ReadOptions& options);
std::optional<Draft> readPyamaze(const Page& page, const ReadOptions& options);
std::optional<Draft> readNum(const Page& page, const ReadOptions& options);
std::optional<Draft> readLiteral(const Page& page, const ReadOptions& options);
std::optional<Draft> readMicromouse(const Page& page, const ReadOptions& options);
std::optional<Draft> readThinWalls(const Page& page, const ReadOptions& options);
std::optional<Draft> readTable(const Page& page, const ReadOptions& options);
std::optional<Draft> readCecs(const Page& page, const ReadOptions& options);
std::optional<Draft> readPacman(const Page& page, const ReadOptions& options);
std::optional<Draft> readCs50(const Page& page, const ReadOptions& options);
std::optional<Draft> readTurtle(const Page& page, const ReadOptions& options);
std::optional<Draft> readGrid(const Page& page, const ReadOptions& options);

Draft readPicture(std::string_view bytes, const ReadOptions& options);

/// Whether a format with the characters of `legend` should read `page`: because the user
/// says so, or because the page has only those characters, one to a square, and `looksRight`.
bool claims(const Page& page, const ReadOptions& options, const Legend& legend, bool looksRight);

} // namespace turtlemaze
