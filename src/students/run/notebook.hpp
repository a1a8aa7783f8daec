#pragma once

#include <string>
#include <string_view>

namespace turtlemaze {

/// In the script of a notebook, this and its number stand above each code cell.
inline constexpr std::string_view cellOpening = "# %% cell ";

bool isNameOfNotebook(std::string_view name);

/// The code cells of a Jupyter notebook as one Python program. What only IPython can run becomes a
/// comment. Throws Error if `json` is no notebook of Python.
std::string scriptOfNotebook(std::string_view json);

} // namespace turtlemaze
