#include "cli/arguments.hpp"
#include "cli/lessons.hpp"
#include "lessons/shelf.hpp"
#include "support/words.hpp"

#include <ostream>

namespace turtlemaze {

static void reportChecked(const Lesson& lesson, Console& console) {
    console.out << fmt::format(
        "{}: {} and {}; every figure is the search's.\n", printable(lesson.source.label()),
        counted(lesson.pages.size(), "page"), counted(lesson.questions.size(), "question"));
}

ExitStatus lessonCommand(const Arguments& arguments, Console& console) {
    if (arguments.lesson) {
        reportChecked(*lessonFromArgument(*arguments.lesson), console);
        return Done;
    }
    for (const BundledLesson& lesson : bundledLessons()) {
        if (Progress unwatched; arguments.checksLesson)
            reportChecked(*readLesson(lesson.source, unwatched), console);
        else
            console.out << fmt::format("{:18}{}\n", lesson.name, lesson.title);
    }
    return Done;
}

} // namespace turtlemaze
