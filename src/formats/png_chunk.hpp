#pragma once

#include <string_view>

namespace turtlemaze {

/// An empty PNG chunk of our own, which says that a pixel is a square. It follows the header, and
/// its name tells an editor to drop it from a picture that it changes.
inline constexpr std::string_view pixelSquaresChunk = {"\0\0\0\0tmSQ\x08\xEC\xDF\x51", 12};
inline constexpr std::size_t pngHeaderLength = 33;

} // namespace turtlemaze
