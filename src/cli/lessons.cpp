#include "cli/lessons.hpp"

#include "disk/read_files.hpp"
#include "lessons/shelf.hpp"
#include "support/error.hpp"

#include <filesystem>

namespace turtlemaze {

SharedLesson lessonFromArgument(const std::string& argument) {
    Progress unwatched;
    std::error_code ignored;
    if (argument == "-" || (std::filesystem::exists(argument, ignored) &&
                            !std::filesystem::is_directory(argument, ignored))) {
        MazeSource source = MazeSource::fromFile(argument);
        source.bytes = std::make_shared<const std::string>(
            namingErrors(source, [&] { return readText(argument, unwatched); }));
        return readLesson(source, unwatched);
    }
    if (const BundledLesson* bundled = bundledLessonNamed(argument))
        return readLesson(bundled->source, unwatched);
    throw Error("{}: There is no such file. Check the path, or name a bundled lesson: {}.",
                argument, listOfBundledLessons());
}

} // namespace turtlemaze
