#include "app/review.hpp"

namespace turtlemaze {

std::size_t Review::stopOn(const Recording& reference) const {
    return report.firstWrongStep
               ? reference.stepOfVisit(
                     std::min(report.agreed.size(), reference.trace().expanded()) + 1)
               : reference.lastStep();
}

std::size_t Review::shownBeside(const Board& reference) const {
    if (!report.isList || reference.step() >= stopOn(reference.recording()))
        return report.agreed.size();
    return std::min(report.agreed.size(),
                    reference.state().explored + (reference.state().foundGoal ? 1 : 0));
}

} // namespace turtlemaze
