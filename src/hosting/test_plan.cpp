#include "hosting/test_plan.hpp"

#include "disk/read_files.hpp"

namespace turtlemaze {

TestPlan planOf(const effect::TestProgram& test, Progress& progress) {
    TestPlan plan = test.plan;
    if (isForeign(plan.like->file.format) && isRegularFile(test.likePath))
        plan.like = std::make_shared<const Example>(
            Example{plan.like->name, plan.like->file, readBytes(test.likePath, progress)});
    return plan;
}

} // namespace turtlemaze
