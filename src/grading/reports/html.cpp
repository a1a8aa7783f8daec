#include "grading/reports/html.hpp"

#include "support/embedded.hpp"
#include "support/words.hpp"

#include <fmt/format.h>

namespace turtlemaze {

std::string htmlText(std::string_view text) {
    std::string html;
    for (const char letter : encodeUtf8(decodeUtf8(text))) {
        if (letter == '&')
            html += "&amp;";
        else if (letter == '<')
            html += "&lt;";
        else if (letter == '>')
            html += "&gt;";
        else if (letter == '"')
            html += "&quot;";
        else if (static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t')
            html += printable({&letter, 1});
        else
            html += letter;
    }
    return html;
}

std::string htmlName(std::string_view name) {
    return fmt::format("<bdi>{}</bdi>", htmlText(name));
}

std::string htmlHeading(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z')
        text.front() += 'A' - 'a';
    return htmlText(text);
}

std::string htmlPage(std::string_view title, std::string_view body) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>
{}</style>
</head>
<body>
<main>
{}</main>
</body>
</html>
)",
                       htmlText(title), embeddedStyles().front().bytes, body);
}

} // namespace turtlemaze
