#include "web/host/page_files.hpp"

#include "disk/programs.hpp"
#include "loading/file_names.hpp"
#include "students/run/kit.hpp"
#include "students/run/notebook.hpp"
#include "support/error.hpp"

#include <algorithm>

namespace turtlemaze {

Program PageFiles::programFromFile(const std::string& path) const {
    if (languageOfName(path) != Program::Python)
        throw Error("{}: The page runs only Python. For C++, use the desktop program, or drop what "
                    "your program printed here to have that checked.",
                    path);
    return DiskFiles::programFromFile(path);
}

std::vector<std::string> passProgramsToEditor(const std::vector<std::string>& paths) {
    const auto isPython = [](const std::string& path) {
        return languageOfName(path) == Program::Python;
    };
    const auto isProgram = [&](const std::string& path) {
        return isPython(path) && kindOfFile(path) == FileKind::Runnable;
    };
    if (std::ranges::none_of(paths, isProgram))
        return paths;
    Script programs = Script::array();
    std::vector<std::string> others;
    for (const std::string& path : paths) {
        if (const std::string text = isPython(path) ? sourceIn(path) : ""; !text.empty())
            programs.call<void>("push", objectOf({{"name", stemOf(path) + ".py"}, {"text", text}}));
        else
            others.push_back(path);
    }
    tellPage("programs", {{"files", programs}});
    // By itself, it may hold a maze too.
    return paths.size() == 1 ? paths : others;
}

Script starterForEditor() {
    Script files = Script::array();
    for (const StarterFile& file : starterFor("python"))
        if (languageOfName(file.name))
            files.call<void>("push", objectOf({{"name", file.name}, {"text", file.bytes}}));
    return files;
}

} // namespace turtlemaze
