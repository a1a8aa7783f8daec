#pragma once

#include "app/actions/action.hpp"

#include <optional>
#include <string>
#include <utility>

namespace turtlemaze {

/// A number that is being typed: a size or a seed for the generator, or a cost.
class NumberTyping {
public:
    void begin(action::TypeInto field);
    /// Returns whether anything was being typed.
    bool cancel() { return std::exchange(m_field, std::nullopt).has_value(); }

    bool isOpen() const { return m_field.has_value(); }
    /// What has been typed, if `field` is the one that is open.
    std::optional<std::string> textIn(const action::TypeInto& field) const;

    /// Tab opens a field of the generator. Other keys are its own only once a field is open.
    bool wants(KeyPress press, bool isInGenerator) const;

    /// Returns what is to be done once Enter or Tab ends a number. Throws Error if it will not do.
    std::optional<Action> take(KeyPress press, const Recipe& recipe);

private:
    std::optional<action::TypeInto> m_field;
    std::string m_digits;
};

} // namespace turtlemaze
