#include "desktop/student_programs.hpp"

#include "disk/read_files.hpp"
#include "runner/runner.hpp"
#include "students/judge/checker.hpp"

namespace turtlemaze {

Attempt perform(const effect::RunProgram& run, Progress& progress) {
    Checker::requireCheckable(*run.assignment.maze);
    return runAndJudge(run.program, run.assignment, run.options, run.mayInferSearch, progress,
                       run.earlier);
}

TestResult perform(const effect::TestProgram& test, Progress& progress) {
    TestPlan plan = test.plan;
    if (isForeign(plan.like->file.format) && isRegularFile(test.likePath))
        plan.like = std::make_shared<const Example>(
            Example{plan.like->name, plan.like->file, readBytes(test.likePath, progress)});
    return runTest(test.program, plan, test.options, progress);
}

} // namespace turtlemaze
