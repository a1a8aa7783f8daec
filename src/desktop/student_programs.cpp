#include "desktop/student_programs.hpp"

#include "hosting/test_plan.hpp"
#include "runner/runner.hpp"
#include "students/judge/checker.hpp"

namespace turtlemaze {

Attempt perform(const effect::RunProgram& run, Progress& progress) {
    Checker::requireCheckable(*run.assignment.maze);
    return runAndJudge(run.program, run.assignment, run.options, run.mayInferSearch, progress,
                       run.earlier);
}

TestResult perform(const effect::TestProgram& test, Progress& progress) {
    return runTest(test.program, planOf(test, progress), test.options, progress);
}

} // namespace turtlemaze
