#include "lessons/markdown.hpp"

#include <cmark.h>

#include <memory>

namespace turtlemaze {

std::vector<MarkdownEvent> walkMarkdown(const std::string& text) {
    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(
        cmark_parse_document(text.data(), text.size(), CMARK_OPT_VALIDATE_UTF8), cmark_node_free);
    const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(document.get()),
                                                                  cmark_iter_free);
    const auto orNothing = [](const char* words) { return words != nullptr ? words : ""; };
    std::vector<MarkdownEvent> events;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        events.push_back({cmark_node_get_type_string(node),
                          cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER,
                          cmark_node_get_start_line(node), cmark_node_get_heading_level(node),
                          orNothing(cmark_node_get_fence_info(node)),
                          orNothing(cmark_node_get_literal(node))});
    }
    return events;
}

} // namespace turtlemaze
