#pragma once

#include "formats/picture/pixels.hpp"

namespace turtlemaze {

/// Where the line between wall and floor lies in one picture.
struct Contrast {
    int threshold;
    bool wallsAreColoured;
    double midtoneShare;
    int faintest = 0; ///< the brightness below which a pixel is not quite the ground
};

Contrast contrastOf(const Grid<Tone>& pixels);

} // namespace turtlemaze
