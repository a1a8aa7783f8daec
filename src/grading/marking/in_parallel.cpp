#include "grading/marking/in_parallel.hpp"

#include "platform/job.hpp"

#include <algorithm>
#include <list>

namespace turtlemaze {

void forEachInParallel(std::size_t count, std::size_t jobs,
                       const std::function<void(std::size_t, Progress&)>& work,
                       Progress& progress) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    std::list<Job<void>> workers;
    while (workers.size() < std::min(jobs, count))
        workers.emplace_back([&](Progress& own) {
            for (std::size_t index = next++; index < count; index = next++, ++done) {
                own.throwIfCancelled();
                work(index, own);
            }
        });
    while (!workers.empty()) {
        workers.front().isDone(std::chrono::milliseconds(50));
        progress.report(static_cast<double>(done) / static_cast<double>(count));
        workers.remove_if([](Job<void>& worker) {
            if (!worker.isDone())
                return false;
            worker.take();
            return true;
        });
    }
}

} // namespace turtlemaze
