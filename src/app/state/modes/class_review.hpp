#pragma once

#include "app/state/modes/review.hpp"

#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// A class's outputs as a list, grouped by mistake, with one of them under review beside it.
class ClassMode : public ReviewMode {
public:
    /// A group's heading, or one of its students.
    struct Row {
        Verdict verdict;
        std::string label;
        std::optional<std::size_t> student;
        std::size_t members = 0;
    };

    ClassMode(Review review, Workspace& space);

    bool takeKey(KeyPress press, Workspace& space) override;
    bool take(const Action& action, Workspace& space) override;

    const std::vector<Row>& rows() const { return m_rows; }
    std::size_t chosenRow() const { return m_chosen; }
    /// The first row on show if the user has scrolled. Otherwise the list follows the chosen one.
    std::optional<std::size_t> scroll() const { return m_scroll; }

private:
    void choose(std::size_t row, SearchPanes& panes);
    /// Chooses the next student that passes `test`, in `stride` 1 or -1 and round the ends.
    void chooseNext(int stride, bool (*test)(Verdict), Workspace& space);

    std::vector<Row> m_rows;
    std::size_t m_chosen = 0;
    std::optional<std::size_t> m_scroll;
};

} // namespace turtlemaze
