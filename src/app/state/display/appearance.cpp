#include "app/state/display/appearance.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace turtlemaze {

void Appearance::nextTheme() {
    const std::span palettes = allPalettes();
    m_settings.palette = &palettes[(m_settings.palette - palettes.data() + 1) % palettes.size()];
}

float Appearance::scale() const {
    // High enough for the listing above the stack, and on a wide screen wide enough for the tree
    // too.
    constexpr Vec presentersLayout = {860, 640};
    const float forPresenter =
        std::max(1.F, std::min(m_pixels.x / presentersLayout.x, m_pixels.y / presentersLayout.y));
    return std::min(m_isPresenting ? forPresenter : m_desktopScale * m_settings.scale,
                    largestScale());
}

bool Appearance::changeScale(int notches) {
    const float before = scale();
    const float shown = before / m_desktopScale;
    const auto* next =
        notches > 0
            ? std::upper_bound(interfaceScales.begin(), interfaceScales.end() - 1, shown + 0.01F)
            : std::lower_bound(interfaceScales.begin() + 1, interfaceScales.end(), shown - 0.01F) -
                  1;
    const float stored = std::exchange(m_settings.scale, *next);
    if (scale() == before)
        m_settings.scale = stored;
    return scale() != before;
}

void Appearance::resize(Vec pixels, std::optional<float> desktopScale) {
    m_pixels = {std::max(1.F, pixels.x), std::max(1.F, pixels.y)};
    m_desktopScale = desktopScale.value_or(m_desktopScale);
}

float Appearance::largestScale() const {
    const auto fitting = [&](Vec layout) {
        return std::min(m_pixels.x / layout.x, m_pixels.y / layout.y);
    };
    return std::max(fitting(smallestLayout),
                    m_pixels.y > m_pixels.x ? fitting(smallestUprightLayout) : 0);
}

} // namespace turtlemaze
