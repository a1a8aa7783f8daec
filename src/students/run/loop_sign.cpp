#include "students/run/loop_sign.hpp"

#include "support/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

namespace turtlemaze {

/// Whether each pop takes the newest entry, or with `isQueue` the oldest.
static bool popsFit(std::span<const Deed> deeds, bool isQueue) {
    std::deque<Point> waiting;
    for (const Deed& deed : deeds) {
        if (deed.kind == Deed::Push)
            waiting.push_back(deed.square);
        if (deed.kind != Deed::Pop)
            continue;
        if (waiting.empty() || deed.square != (isQueue ? waiting.front() : waiting.back()))
            return false;
        isQueue ? waiting.pop_front() : waiting.pop_back();
    }
    return true;
}

std::optional<LoopSign> signOfLoop(std::span<const Deed> deeds) {
    if (std::ranges::count(deeds, Deed::Loop, &Deed::kind) != 1 ||
        std::ranges::count(deeds, Deed::Call, &Deed::kind) > 0)
        return std::nullopt;
    const bool isQueue = popsFit(deeds, true);
    const bool isStack = popsFit(deeds, false);
    if (!isQueue && !isStack)
        return std::nullopt;
    const std::string& name = std::ranges::find(deeds, Deed::Loop, &Deed::kind)->value;
    const auto says = [lower = lowercase(name)](std::string_view word) {
        return lower.find(word) != std::string::npos;
    };
    const bool namesQueue = says("bfs") || says("breadth");
    if (namesQueue != (says("dfs") || says("depth_first") || says("depthfirst")))
        return LoopSign{namesQueue ? "bfs" : "dfs",
                        fmt::format("its function is called {}", printable(name))};
    if (isQueue == isStack)
        return std::nullopt;
    return isQueue ? LoopSign{"bfs", "it has a queue"} : LoopSign{"dfs", "it has a stack"};
}

} // namespace turtlemaze
