#include "support/progress.hpp"

namespace turtlemaze {

void Progress::report(double fraction) {
    m_fraction = m_from + (m_to - m_from) * fraction;
    throwIfCancelled();
}

void Progress::beginStage(double from, double to) {
    m_from = from;
    m_to = to;
}

} // namespace turtlemaze
