#include "platform/file_uri.hpp"

#include "platform/environment.hpp"
#include "support/words.hpp"

#include <sstream>

namespace turtlemaze {

std::vector<std::filesystem::path> pathsInUriList(std::string_view list) {
    std::vector<std::filesystem::path> paths;
    std::istringstream lines{std::string(list)};
    for (std::string line; std::getline(lines, line);) {
        std::string_view uri = trimmed(line.c_str()); // some sources end the list with a NUL
        if (!uri.starts_with("file:"))
            continue;
        uri.remove_prefix(5);
        if (uri.starts_with("//")) { // a host name follows, most often an empty one
            const std::string host = lowercase(uri.substr(2, uri.find('/', 2) - 2));
            if (!isOneOf(host, {"", "localhost", lowercase(hostName())}))
                continue;
            uri.remove_prefix(2 + host.size());
        }
        if (uri.starts_with('/'))
            paths.emplace_back(percentDecoded(uri));
    }
    return paths;
}

} // namespace turtlemaze
