#include "desktop/dialogs.hpp"

#include "loading/file_names.hpp"
#include "platform/file_dialog.hpp"

#include <filesystem>

namespace turtlemaze {

std::vector<std::string> perform(const effect::AskFilesToOpen& /*ask*/, Progress& progress) {
    std::vector<std::string> paths;
    for (const std::filesystem::path& path : askFilesToOpen(progress))
        paths.push_back(path.string());
    return paths;
}

std::string perform(const effect::AskWhereToSave& ask, Progress& progress) {
    std::string chosen = askWhereToSave(ask.title, ask.suggestion, progress).string();
    if (chosen.empty() || ask.suits(chosen))
        return chosen;
    // The dialog asked about replacing the name that was typed, and not this one.
    return untakenLike(chosen + extensionOf(ask.suggestion)).string();
}

} // namespace turtlemaze
