#pragma once

#include "app/host/abilities.hpp"
#include "app/state/display/settings.hpp"
#include "app/state/opening/document.hpp"
#include "lessons/lesson.hpp"
#include "lessons/setup.hpp"
#include "search/searches.hpp"
#include "students/run/execution.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// How the app starts.
struct Launch {
    // What the user asked for.
    Document document;
    std::string folder; ///< to open next, if the command line named one
    ReadOptions folderOptions;
    std::vector<MazeSource> moreMazes; ///< for the gallery
    Method method;
    bool namesSearch = false;
    std::optional<Program> solver; ///< which the user has agreed to by naming it
    RunOptions runOptions;
    bool paused = false;
    std::optional<double> speed;
    std::optional<Setup> setup;
    SharedLesson lesson;
    std::size_t lessonPage = 0;
    bool isAssignment = false;
    bool isFirstScreen = false; ///< the user has named nothing to open, and no way to show it

    // What the host has found.
    StoredSettings settings;
    std::optional<Document> leftBehind; ///< edits that an earlier window did not save
    float desktopScale = 1;
    std::uint64_t seed = 0; ///< all the app's chance follows from it
    Abilities abilities;
};

} // namespace turtlemaze
