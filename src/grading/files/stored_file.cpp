#include "grading/files/stored_file.hpp"

#include "loading/file_names.hpp"
#include "support/words.hpp"

#include <fmt/format.h>

#include <utility>

namespace turtlemaze {

std::string StoredFile::top() const {
    return path.substr(0, path.find('/'));
}

std::string StoredFile::belowTop() const {
    const std::size_t slash = path.find('/');
    return slash == std::string::npos ? "" : path.substr(slash + 1);
}

StoredFile StoredFile::renamed(std::string name) const {
    StoredFile file = *this;
    file.path = std::move(name);
    return file;
}

void StoredFile::refuseAsTooLarge() {
    place.clear();
    problem = fmt::format("it is larger than {} MiB", mostBytes >> 20U);
}

bool isClutter(std::string_view name) {
    // A student with one name may have a full stop for the other, and Moodle begins with that.
    if (name.find("_assignsubmission_") != std::string_view::npos)
        return name.starts_with("._");
    return name.starts_with('.') || name.starts_with("cmake-build-") ||
           isOneOf(name, {"__MACOSX", "__pycache__", "node_modules", "venv", "site-packages",
                          "CMakeFiles", "Thumbs.db", "desktop.ini"});
}

bool isNameOfArchive(std::string_view name) {
    const std::string lower = lowercase(name);
    return isOneOf(extensionOf(lower), {".zip", ".tar", ".tgz", ".7z", ".rar"}) ||
           (isOneOf(extensionOf(lower), {".gz", ".bz2", ".xz"}) && stemOf(lower).ends_with(".tar"));
}

std::string withoutExtensions(std::string_view name) {
    const std::string stem = stemOf(name);
    return lowercase(stem).ends_with(".tar") ? stemOf(stem) : stem;
}

} // namespace turtlemaze
