#pragma once

#include "app/view/widgets/button.hpp"

#include <array>
#include <functional>
#include <optional>
#include <vector>

namespace turtlemaze {

/// Fills a card with rows of controls, from the top down.
class Form {
public:
    Form(Frame& frame, Rect area, bool isTight = false);

    // In these two, the hint is left out where it has no room.
    void title(std::string_view name, std::string_view hint);

    void heading(std::string_view name, std::string_view hint = {}, bool isEnabled = true);

    /// Buttons of equal width.
    void buttons(const std::vector<Button>& buttons);

    /// A knob at `share` of its track. Dragging it sends `moveTo(share)`.
    void slider(double share, std::string name, const std::function<Action(double)>& moveTo);

    /// Where a stepper's value can also be typed.
    struct Field {
        Action opens;
        std::optional<std::string> typed; ///< while it is open
    };

    /// A value between buttons for much less, less, more and much more.
    void stepper(std::string_view name, std::string_view value,
                 const std::array<Action, 4>& actions, const std::optional<Field>& field = {});

    /// A paragraph in the room that is left, if it fits there.
    void note(std::string_view words);

private:
    void label(Rect row, std::string_view name, const TextStyle& style, std::string_view hint);

    Frame& m_frame;
    Rect m_area;
    float m_rowHeight;
    float m_gap;
};

} // namespace turtlemaze
