#pragma once

#include "app/actions/action.hpp"

#include <type_traits>
#include <variant>

namespace turtlemaze {

/// Passes `action` to the one of `handlers` that takes its type, and returns whether there is one.
template <typename... Handlers>
bool handle(const Action& action, Handlers... handlers) {
    struct OneOf : Handlers... {
        using Handlers::operator()...;
    } handler{handlers...};
    return std::visit(
        [&]<typename Kind>(const Kind& value) {
            if constexpr (std::is_invocable_v<OneOf, const Kind&>)
                handler(value);
            return std::is_invocable_v<OneOf, const Kind&>;
        },
        action);
}

} // namespace turtlemaze
