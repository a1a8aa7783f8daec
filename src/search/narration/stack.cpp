// What the window says about the search with a stack.
#include "search/narration/loop.hpp"

namespace turtlemaze {

void narrateStack(Narration& words) {
    narrateLoop(words, {.pop = "the newest (stack)",
                        .popInFull = "the newest entry",
                        .whyPopped = [](auto&...) { return "was on top of the stack"; },
                        .whyPassedOver = [](auto&...) { return "was pushed earlier"; },
                        .pushes = pushesBy(words.rules),
                        .python = {"stack", "  stack = [start]", "pop",
                                   pythonOffer("stack", words.rules, "parent[there] = here")},
                        .cpp = {"stack", "  std::stack<Point> stack({start});", "top",
                                cppOffer("stack", words.rules, "parent[there] = here")}});
    words.whyNext = [](const Choice& choice) {
        return fmt::format(
            "A stack gives its newest entry, and of the unmarked squares {} was pushed last.",
            toString(choice.next.square));
    };
}

} // namespace turtlemaze
