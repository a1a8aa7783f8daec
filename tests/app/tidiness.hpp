#pragma once

#include "helpers/user.hpp"

#include <set>

namespace turtlemaze {

/// Expects that no text is cut short, leaves the window, or touches other text in the same layer.
inline void expectTidy(User& user) {
    std::vector<std::pair<Rect, std::string>> placed;
    const Vec size = user.app().display().appearance().size();
    for (const Shape& shape : user.picture().scene.shapes) {
        if (const auto* box = std::get_if<Box>(&shape);
            box != nullptr && box->stroke == 0 && box->color.alpha == 255)
            std::erase_if(placed, [&](const auto& other) {
                return !other.first.overlap(box->rect).isEmpty();
            });
        const auto* label = std::get_if<Label>(&shape);
        if (label == nullptr)
            continue;
        const Rect rect{label->baseline.x, label->baseline.y - label->style.size * 0.73F,
                        textWidth(label->text, label->style), label->style.size * 0.73F};
        EXPECT_TRUE(rect.x >= 0 && rect.y >= 0 && rect.right() <= size.x && rect.bottom() <= size.y)
            << label->text;
        const std::set<std::string> meantToTrail = {"…",
                                                    "Open…",
                                                    "Save as…",
                                                    "Check a student's output…",
                                                    "Run a student's program…",
                                                    "On to the next choice…"};
        EXPECT_TRUE(!label->text.ends_with("…") || meantToTrail.contains(label->text))
            << label->text;
        for (const auto& [other, text] : placed)
            EXPECT_TRUE(rect.inset(0.05F, 0).overlap(other).isEmpty())
                << label->text << " overlaps " << text;
        placed.emplace_back(rect, label->text);
    }
}

} // namespace turtlemaze
