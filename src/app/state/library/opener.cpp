#include "app/state/library/opener.hpp"

#include "app/state/opening/opening.hpp"

#include <memory>
#include <utility>

namespace turtlemaze {

Task<Opened>& Opener::taskTo(bool checkAgain) {
    m_checksAgain = checkAgain;
    return m_task;
}

void Opener::open(const MazeSource& source, const Assignment& assignment, Effects& effects) {
    taskTo(false).read(effects, [=](const Files& files, Progress& progress) {
        return openMazeOrAnswer(source, assignment, files, progress);
    });
}

void Opener::reopen(const MazeSource& source, const ReadOptions& options, Opened::Cause cause,
                    Effects& effects) {
    taskTo(false).read(effects, [=](const Files& files, Progress& progress) {
        Opened opened = openAsMaze(source, options, files, progress);
        opened.cause = cause;
        return opened;
    });
}

void Opener::openFiles(const std::vector<std::string>& paths, const ReadOptions& options,
                       const std::optional<Assignment>& assignment, Effects& effects) {
    taskTo(false).read(effects, [=](const Files& files, Progress& progress) {
        return openFirstOf(paths, options, assignment, files, progress);
    });
}

void Opener::openText(std::string text, const Assignment& assignment, Effects& effects) {
    taskTo(false).read(
        effects, [text = std::move(text), assignment](const Files& files, Progress& progress) {
            return openPasted(text, assignment, files, progress);
        });
}

void Opener::openLesson(const MazeSource& source, Effects& effects) {
    taskTo(false).compute(effects, [source](Progress& progress) {
        return Opened{.lesson = readLesson(source, progress)};
    });
}

void Opener::generate(const Recipe& recipe, Effects& effects) {
    taskTo(false).compute(effects, [recipe](Progress& progress) {
        const MazeSource source{fmt::format("{} seed {}", recipe.style, recipe.seed)};
        const MazeFile file{std::make_shared<const Maze>(generateMaze(recipe, progress))};
        return Opened{Opened::Cause::Generated, Document{.source = source, .file = file}};
    });
}

void Opener::checkAgain(Review review, const Method& method, Effects& effects) {
    review.assignment.method = method;
    taskTo(true).read(effects,
                      [review = std::move(review)](const Files& files, Progress& progress) {
                          Opened opened{.review = review};
                          opened.review->check(files, progress);
                          return opened;
                      });
}

} // namespace turtlemaze
