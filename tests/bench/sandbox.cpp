#include "bench/bench.hpp"

#include <stdexcept>

namespace turtlemaze {

void addSandboxBenchmarks() {
    const auto measureRun = [](const std::string& name, const std::vector<std::string>& flags) {
        measure(name, [flags] {
            std::vector<std::string> words = {
                "sh",    "-c",  "exec \"$@\" </dev/null", "sh",
                PROGRAM, "run", benchFile("perfect", 11), sampleSolver};
            words.insert(words.end(), flags.begin(), flags.end());
            if (!(runProcess(words) > 0))
                throw std::runtime_error("The run failed, so its time means nothing.");
            return 1;
        });
    };
    measureRun("sandbox/with", {});
    measureRun("sandbox/without", {"--no-sandbox"});
}

} // namespace turtlemaze
