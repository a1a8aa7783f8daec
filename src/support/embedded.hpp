#pragma once

#include <span>
#include <string_view>

namespace turtlemaze {

/// A file that the build compiled into the program (see cmake/Embed.cmake).
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

std::span<const EmbeddedFile> embeddedFonts();
std::span<const EmbeddedFile> embeddedKit();
std::span<const EmbeddedFile> embeddedLessons();
std::span<const EmbeddedFile> embeddedMazes();
std::span<const EmbeddedFile> embeddedShaders();
std::span<const EmbeddedFile> embeddedStyles();

} // namespace turtlemaze
