#include "app/host/effect.hpp"

namespace turtlemaze {

std::optional<TaskId> taskOf(const Effect& effect) {
    return std::visit(
        [](const auto& one) -> std::optional<TaskId> {
            if constexpr (requires { one.task; })
                return one.task;
            else
                return std::nullopt;
        },
        effect);
}

} // namespace turtlemaze
