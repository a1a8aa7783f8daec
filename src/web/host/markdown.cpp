#include "lessons/markdown.hpp"

#include "web/host/script.hpp"

namespace turtlemaze {

std::vector<MarkdownEvent> walkMarkdown(const std::string& text) {
    std::vector<MarkdownEvent> events;
    for (const Script& event :
         emscripten::vecFromJSArray<Script>(surroundings().call<Script>("walkMarkdown", text)))
        events.push_back({textIn(event["type"]), event["isEntering"].isTrue(),
                          event["line"].as<int>(), event["level"].as<int>(), textIn(event["info"]),
                          textIn(event["literal"])});
    return events;
}

} // namespace turtlemaze
