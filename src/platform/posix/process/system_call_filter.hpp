#pragma once

#include <string>

namespace turtlemaze {

/// A seccomp program that refuses what namespaces leave open. On a processor whose calls we do not
/// know, it allows all.
std::string systemCallFilter();

} // namespace turtlemaze
