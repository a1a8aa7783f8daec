#include "lessons/shelf.hpp"

#include "lessons/outline.hpp"
#include "loading/file_names.hpp"
#include "support/embedded.hpp"
#include "support/words.hpp"

#include <algorithm>

namespace turtlemaze {

std::span<const BundledLesson> bundledLessons() {
    static const std::vector<BundledLesson> lessons = [] {
        std::vector<BundledLesson> all;
        for (const auto& [name, bytes] : embeddedLessons()) {
            const Outline::Section opening = outlineOf(std::string(bytes)).opening;
            all.push_back({stemOf(name), plainTextOf(opening.heading),
                           plainTextOf(opening.text.at(0)),
                           MazeSource::fromBytes(std::string(name), std::string(bytes))});
        }
        return all;
    }();
    return lessons;
}

const BundledLesson* bundledLessonNamed(std::string_view name) {
    const std::span lessons = bundledLessons();
    const auto found = std::ranges::find(lessons, lowercase(name), &BundledLesson::name);
    return found == lessons.end() ? nullptr : &*found;
}

std::string listOfBundledLessons() {
    return listed(namesOf(bundledLessons()), "or");
}

} // namespace turtlemaze
