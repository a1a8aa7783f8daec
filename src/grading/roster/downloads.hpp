#pragma once

#include "grading/files/unpacker.hpp"
#include "grading/roster/layouts.hpp"

namespace turtlemaze {

/// Takes off the folders and archives that are only wrapped around a class. Several downloads
/// come of it if `given` holds several, such as one of late work. None has clutter at its top.
/// Throws Cancelled, and Error if one cannot be unpacked.
std::vector<Download> downloadsIn(Download given, Unpacker& unpacker, const Progress& progress);

/// Unpacker::unpack(), with an error that names the download and the way out.
StoredFiles unpackDownload(const StoredFile& archive, Unpacker& unpacker, const Progress& progress);

} // namespace turtlemaze
