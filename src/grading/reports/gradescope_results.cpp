#include "grading/reports/gradescope_results.hpp"

#include "support/words.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace turtlemaze {

static std::string feedbackAsText(const Grade& grade, const Feedback& feedback) {
    std::string text = grade.explanation + '\n';
    for (const std::vector<std::string>* asides : {&feedback.warnings, &grade.notes})
        for (const std::string& aside : *asides)
            text += aside + '\n';
    if (grade.line > 0 && grade.line <= std::ssize(feedback.source))
        text += fmt::format("\nSee {}:\n    {}\n", feedback.place,
                            trimmed(feedback.source[grade.line - 1]));
    if (!feedback.replay.empty())
        text += fmt::format("\nThe smallest maze that breaks it:\n{}\nTo watch it happen:\n{}\n",
                            feedback.maze, feedback.replay);
    return text;
}

std::string gradescopeResults(const Assessment& assessment, double points) {
    const Grade& grade = assessment.grade;
    const double score = parseReal(scoreText(grade.share().value_or(0), points)).value_or(0);
    const nlohmann::json test = {{"name", grade.verdict == Grade::Wrong && !grade.mistake.empty()
                                              ? "Maze search: " + grade.mistake
                                              : "Maze search"},
                                 {"score", score},
                                 {"max_score", points},
                                 {"status", grade.verdict == Grade::Passed ? "passed" : "failed"},
                                 {"output", feedbackAsText(grade, assessment.feedback)},
                                 {"output_format", "text"}};
    const nlohmann::json results = {
        {"score", score},
        {"output",
         grade.verdict == Grade::Unreadable
             ? "This could not be marked. The score is 0 until you hand it in again, or "
               "a person has looked."
             : fmt::format("It passes {} of {}.", grade.passed, counted(grade.mazes, "maze"))},
        {"output_format", "text"},
        {"tests", nlohmann::json::array({test})},
        {"extra_data", {{"verdict", std::string(nameOf(grade.verdict))}, {"file", grade.file}}}};
    return results.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

} // namespace turtlemaze
