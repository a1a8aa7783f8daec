#include "disk/whereabouts.hpp"

#include <array>
#include <cstdlib>
#include <fstream>

namespace turtlemaze {

namespace fs = std::filesystem;

fs::path realPathOf(const fs::path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

bool liesAtOrBelow(const fs::path& file, const fs::path& folder) {
    const fs::path way = file.lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

bool holdsHome(const fs::path& folder) {
    const char* home = std::getenv("HOME");
    return !folder.has_relative_path() ||
           (home != nullptr && liesAtOrBelow(realPathOf(home), realPathOf(folder)));
}

std::string firstLineOfScript(const fs::path& file) {
    std::array<char, 256> line{};
    std::ifstream(file).get(line.data(), line.size());
    return std::string_view(line.data()).starts_with("#!") ? line.data() + 2 : "";
}

bool isInstalled(const fs::path& program) {
    std::error_code ignored;
    return program.parent_path().filename() == "bin" &&
           fs::is_directory(program.parent_path().parent_path() / "lib", ignored);
}

} // namespace turtlemaze
