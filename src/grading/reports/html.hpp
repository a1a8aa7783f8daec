#pragma once

#include <string>

namespace turtlemaze {

/// page.css, which the build compiles in.
/// `text` for an element or an attribute, with control characters but line ends and tabs spelled.
std::string htmlText(std::string_view text);

/// A name, which keeps its direction of writing to itself.
std::string htmlName(std::string_view name);

/// `text` with a capital, as a heading.
std::string htmlHeading(std::string text);

/// A whole page, which runs no script and loads nothing. `body` is HTML.
std::string htmlPage(std::string_view title, std::string_view body);

} // namespace turtlemaze
