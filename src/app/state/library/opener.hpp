#pragma once

#include "app/state/opening/opened.hpp"
#include "app/state/outbox/task.hpp"
#include "maze/generate.hpp"

#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// Has the host do the work of opening/opening.hpp, one request at a time.
class Opener {
public:
    void open(const MazeSource& source, const Assignment& assignment, Effects& effects);
    /// Reads the open maze again.
    void reopen(const MazeSource& source, const ReadOptions& options, Opened::Cause cause,
                Effects& effects);
    void openFiles(const std::vector<std::string>& paths, const ReadOptions& options,
                   const std::optional<Assignment>& assignment, Effects& effects);
    void openText(std::string text, const Assignment& assignment, Effects& effects);
    void openLesson(const MazeSource& source, Effects& effects);
    void generate(const Recipe& recipe, Effects& effects);
    /// Checks the output in `review` against another search.
    void checkAgain(Review review, const Method& method, Effects& effects);

    std::optional<Opened> receive(action::Reply& reply) { return m_task.take(reply); }
    void cancel() { m_task.cancel(); }
    bool isBusy() const { return m_task.isRunning(); }
    bool isChecking() const { return isBusy() && m_checksAgain; }
    std::optional<double> progressToShow() const { return m_task.progressToShow(); }

private:
    /// For new work, which takes the place of the last.
    Task<Opened>& taskTo(bool checkAgain);

    Task<Opened> m_task;
    bool m_checksAgain = false;
};

} // namespace turtlemaze
