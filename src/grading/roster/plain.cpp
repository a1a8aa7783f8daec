#include "grading/roster/layouts.hpp"

#include <algorithm>
#include <map>

namespace turtlemaze {

/// What GitHub Classroom puts before each user's name, such as "maze-lab-", if these are its
/// clones.
static std::string classroomPrefixOf(const Download& download) {
    constexpr std::string_view ending = "-submissions";
    if (download.name.ends_with(ending))
        return download.name.substr(0, download.name.size() - ending.size() + 1);
    std::vector<std::string> clones;
    for (const StoredFile& file : download.files)
        if (file.belowTop() == ".git" || file.belowTop() == ".github")
            clones.push_back(file.top());
    std::ranges::sort(clones);
    if (clones.empty() || clones.front() == clones.back())
        return {};
    const std::string shared(clones.front().begin(),
                             std::ranges::mismatch(clones.front(), clones.back()).in1);
    return shared.substr(0, shared.rfind('-') + 1);
}

std::vector<HandIn> plainHandIns(const Download& download) {
    const std::string prefix = classroomPrefixOf(download);
    std::map<std::string, HandIn> byTop;
    for (const StoredFile& file : download.files) {
        const std::string top = file.top();
        HandIn& handIn = byTop[top];
        if (handIn.students.empty()) {
            Submitter student{.name = file.liesInFolder() ? top : withoutExtensions(top)};
            if (!prefix.empty() && student.name.starts_with(prefix) && student.name != prefix) {
                student.id = student.name = student.name.substr(prefix.size());
                student.system = CourseSystem::GitHubClassroom;
            }
            handIn = {.key = top, .students = {student}};
        }
        handIn.files.push_back(file.belowTop().empty() ? file : file.renamed(file.belowTop()));
    }
    std::vector<HandIn> handIns;
    for (auto& [top, handIn] : byTop)
        handIns.push_back(std::move(handIn));
    return handIns;
}

} // namespace turtlemaze
