#pragma once

#include "app/host/effect.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

// Each waits for the user, and throws Error if the dialog fails. Cancelling closes it.
std::vector<std::string> perform(const effect::AskFilesToOpen& ask, Progress& progress);
std::string perform(const effect::AskWhereToSave& ask, Progress& progress);

} // namespace turtlemaze
