// What the window says about the search with a queue.
#include "search/narration/loop.hpp"

namespace turtlemaze {

void narrateQueue(Narration& words) {
    narrateLoop(words,
                {.pop = "the oldest (queue)",
                 .popInFull = "the oldest entry",
                 .whyPopped = [](auto&...) { return "was first in the queue"; },
                 .whyPassedOver = [](auto&...) { return "was pushed later"; },
                 .pushes = pushesBy(words.rules),
                 .python = {"queue", "  queue = deque([start])", "popleft",
                            pythonOffer("queue", words.rules, "parent.setdefault(there, here)")},
                 .cpp = {"queue", "  std::queue<Point> queue({start});", "front",
                         cppOffer("queue", words.rules, "parent.insert({there, here})")}});
    words.whyNext = [](const Choice& choice) {
        return fmt::format(
            "A queue gives its oldest entry, and of the unmarked squares {} has waited longest.",
            toString(choice.next.square));
    };
}

} // namespace turtlemaze
