#include "grading/roster/layouts.hpp"
#include "support/words.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace turtlemaze {

static bool isCanvasNumber(std::string_view word) {
    return !word.empty() && word.front() != '0' && std::ranges::all_of(word, isAsciiDigit);
}

std::optional<Attribution> attributeByCanvas(const StoredFile& file) {
    const std::string top = file.top();
    const auto wordAt = [&](std::size_t from) {
        return from > top.size() ? "" : top.substr(from, top.find('_', from) - from);
    };
    const bool isAnonymous = top.starts_with("anon_") || top.starts_with("LATE_anon_");
    for (std::size_t bar = top.find('_'); bar != std::string::npos; bar = top.find('_', bar + 1)) {
        std::string name = top.substr(0, bar);
        const std::string user = wordAt(bar + 1);
        if (!isCanvasNumber(user) && !(isAnonymous && name.ends_with("anon")))
            continue;
        const std::size_t uploadAt = bar + user.size() + 2;
        const std::string upload = wordAt(uploadAt);
        const std::size_t pathAt = uploadAt + upload.size() + 1;
        Attribution found;
        if (isOneOf(upload, {"text.html", "link.html"})) {
            found.path = upload;
        } else if (isCanvasNumber(upload) && pathAt < top.size()) {
            found.path = file.path.substr(pathAt);
            found.serial = parseInteger(upload).value_or(0);
        } else {
            continue;
        }
        found.isLate = lowercase(name).ends_with("_late") || name == "LATE_anon";
        if (found.isLate)
            name = name == "LATE_anon" ? "anon" : name.substr(0, name.rfind('_'));
        found.student = {.name = name, .id = user, .system = CourseSystem::Canvas};
        return found;
    }
    return std::nullopt;
}

// Names such as lab_3_2026_ada.py have the form too, and would make one student of a class.
bool areNamedByCanvas(const StoredFiles& files) {
    std::set<std::string> tops;
    std::set<std::string> names;
    std::map<std::pair<std::string, std::int64_t>, std::string> uploads;
    std::set<std::string> paths;
    std::size_t fitting = 0;
    for (const StoredFile& file : files) {
        if (isClutter(file.top()) || !tops.insert(file.top()).second)
            continue;
        const std::optional<Attribution> found = attributeByCanvas(file);
        if (!found)
            continue;
        ++fitting;
        names.insert(lowercase(found->student.name));
        paths.insert(found->student.id + '/' + found->path);
        // An archive may lie beside the folder that it was unpacked into.
        const std::string stem = withoutExtensions(file.top());
        if (found->serial > 0 &&
            uploads.try_emplace({found->student.id, found->serial}, stem).first->second != stem)
            return false;
    }
    if (names.size() == 1) {
        const std::string& name = *names.begin();
        // Canvas gives no two files of one student the same name.
        if (paths.size() < fitting || std::ranges::any_of(name, isAsciiDigit) ||
            isOneOf(name.substr(0, name.find('_')),
                    {"lab", "hw", "homework", "assignment", "project", "maze", "solver"}))
            return false;
    }
    return fitting > 0 && (names.size() > 1 || 2 * fitting >= tops.size());
}

} // namespace turtlemaze
