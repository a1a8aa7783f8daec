#pragma once

#include "draw/scene/palette.hpp"
#include "draw/scene/scene.hpp"
#include "replay/moment.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

/// The variables of one call, or of a loop, side by side in as many rows as they need.
class VariablesView {
public:
    /// Short values come first, and those that do not fit `room` are left out.
    VariablesView(const Moment& moment, std::size_t depth, Vec room);

    static constexpr float rowHeight = 19;
    float height() const { return static_cast<float>(m_rows) * rowHeight; }
    void draw(Scene& scene, Vec corner, const Palette& palette) const;

private:
    /// A variable, or one row of a long one.
    struct Piece {
        std::string name;
        std::string value;
        Rect rect;
        bool isNew;
    };

    std::vector<Piece> m_pieces;
    int m_rows = 0;
};

} // namespace turtlemaze
