#pragma once

#include "app/interface.hpp"

namespace turtlemaze {

/// Sends the page the picture as it is now, with all that a screen reader is to know of it.
void showPicture(Interface& interface);

} // namespace turtlemaze
