#include "loading/file_names.hpp"

#include <algorithm>

namespace turtlemaze {

std::string fileNameOf(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return std::string(slash == std::string_view::npos ? path : path.substr(slash + 1));
}

std::string stemOf(std::string_view path) {
    const std::string name = fileNameOf(path);
    return name.substr(0, name.size() - extensionOf(name).size());
}

std::string extensionOf(std::string_view path) {
    const std::string name = fileNameOf(path);
    const std::size_t dot = name.rfind('.');
    // The dot of a hidden file begins its name.
    return dot == std::string::npos || dot == 0 || name == ".." ? "" : name.substr(dot);
}

std::string folderOf(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    if (slash == std::string_view::npos)
        return {};
    return std::string(path.substr(0, std::max<std::size_t>(slash, 1))); // the root keeps its slash
}

} // namespace turtlemaze
