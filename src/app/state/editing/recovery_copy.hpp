#pragma once

#include "app/state/opening/document.hpp"

#include <string>

namespace turtlemaze {

/// The text of a recovery copy of `document`.
std::string recoveryCopyOf(const Document& document, const Files& files);

/// The edits in `copy`, as the document that they were made to. Throws if it is no recovery copy.
Document documentInRecoveryCopy(const std::string& copy, const Files& files);

} // namespace turtlemaze
