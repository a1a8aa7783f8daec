#include "grading/roster/layouts.hpp"

#include <algorithm>

namespace turtlemaze {

std::optional<Attribution> attributeByMoodle(const StoredFile& file) {
    constexpr std::string_view sign = "_assignsubmission_";
    const std::string top = file.top();
    const std::size_t signAt = top.find(sign);
    if (signAt == std::string::npos)
        return std::nullopt;
    Attribution found{{.name = top.substr(0, signAt), .system = CourseSystem::Moodle}};
    Submitter& student = found.student;
    // Only the default group has no number.
    if (const std::size_t last = student.name.find_last_not_of("0123456789");
        last != std::string::npos && student.name[last] == '_') {
        student.id = student.name.substr(last + 1);
        student.name.resize(last);
    }
    const std::size_t afterPlugin = std::min(top.find('_', signAt + sign.size()), top.size() - 1);
    found.path = top.substr(afterPlugin + 1);
    if (const std::string below = file.belowTop(); !below.empty())
        found.path += (found.path.empty() ? "" : "/") + below;
    // Someone has zipped the student's folder again.
    if (found.path.empty() && isNameOfArchive(top))
        found.path = top.substr(signAt + sign.size());
    return found;
}

} // namespace turtlemaze
