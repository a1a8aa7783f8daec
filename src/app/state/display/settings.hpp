#pragma once

#include "draw/scene/palette.hpp"

#include <array>
#include <optional>
#include <string>

namespace turtlemaze {

/// The interface scales that Ctrl+plus and Ctrl+minus go through.
inline constexpr std::array interfaceScales = {0.5F, 0.625F, 0.75F, 0.875F, 1.F, 1.125F, 1.25F,
                                               1.5F, 1.75F,  2.F,   2.5F,   3.F, 4.F};

/// What is remembered between runs.
struct Settings {
    const Palette* palette = allPalettes().data();
    float scale = 1; ///< on top of the desktop's own
};

/// The text that a host keeps them as.
struct StoredSettings {
    std::string place; ///< as a message names it
    std::optional<std::string> text;
};

/// The defaults if nothing is stored. Throws Error if the text is damaged.
Settings settingsIn(const StoredSettings& stored);

/// The text to store in place of `stored`. Whatever a later version has added to that is kept.
std::string textOf(const Settings& settings, const std::optional<std::string>& stored);

} // namespace turtlemaze
