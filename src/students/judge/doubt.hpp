#pragma once

#include "students/judge/finding.hpp"
#include "students/judge/key/answer_key.hpp"

namespace turtlemaze {

/// Why a correct program could still have printed the visits or marks that `fault` calls wrong, and
/// what would settle it. Nothing if they are evidence of a mistake.
std::optional<std::string> doubtAbout(const Finding& finding, const Report& fault, AnswerKey& key);

} // namespace turtlemaze
