#include "replay/square_values.hpp"

namespace turtlemaze {

std::string SquareFigures::describe(Point square) const {
    std::string words = toString(square) + ':';
    for (std::size_t value = 0; value < values.size(); ++value)
        if (values[value])
            words += fmt::format(" {} {},", value == 0 ? "visit" : valueNames[value],
                                 spelled(*values[value]));
    return words + (parent ? " parent " + toString(*parent) : " no parent");
}

SquareValues::SquareValues(const Recording& recording, Progress& progress)
    : m_tree(recording, progress), m_h(recording.maze(), recording.narration().rules.metric()),
      m_weight(recording.narration().rules.weight) {
    const SearchTree::Index count = m_tree.countAt(recording.lastStep());
    for (SearchTree::Index index = 1; index <= count; ++index) {
        const std::array values = valuesOf(index);
        for (std::size_t value = 0; value < values.size(); ++value)
            m_ranges[value] = {std::min(m_ranges[value].lowest, values[value]),
                               std::max(m_ranges[value].highest, values[value]),
                               m_ranges[value].hasFractions ||
                                   values[value] != std::floor(values[value])};
    }
    for (std::size_t value = 0; value < m_heat.size(); ++value) {
        m_heat[value] = Grid<std::uint8_t>(recording.maze().rows(), recording.maze().cols());
        m_ranges[value].lowest = std::min(m_ranges[value].lowest, m_ranges[value].highest);
    }
    for (SearchTree::Index index = 1; index <= count; ++index) {
        progress.report(static_cast<double>(index) / count);
        const std::array values = valuesOf(index);
        for (std::size_t value = 0; value < values.size(); ++value) {
            const auto [lowest, highest, hasFractions] = m_ranges[value];
            m_heat[value][m_tree[index].square] = static_cast<std::uint8_t>(
                1 + heatLevels * (values[value] - lowest) / (highest - lowest + 1e-3));
        }
    }
}

std::array<double, 4> SquareValues::valuesOf(SearchTree::Index index) const {
    const double h = m_h(m_tree[index].square).value();
    return {static_cast<double>(m_tree.turnOf(index)), m_tree[index].g, h,
            m_tree[index].g + m_weight * h};
}

SquareFigures SquareValues::at(const Moment& moment, Point square) const {
    const Replay& replay = moment.replay;
    const Mark mark = moment.markAt(square);
    const SearchTree::Index node = m_tree.nodeOn(square, replay.step());
    const double h = m_h(square).value();
    SquareFigures figures{{std::nullopt, std::nullopt, h, std::nullopt}};
    if (node != SearchTree::top && mark.has(Mark::Explored | Mark::Path)) {
        std::ranges::copy(valuesOf(node), figures.values.begin());
        if (replay.board().isRoot(square) && square != replay.maze().start())
            figures.values.front().reset();
        if (m_tree[node].parent != SearchTree::top)
            figures.parent = m_tree[m_tree[node].parent].square;
    } else if (mark.has(Mark::Waiting) && replay.shape().holdsEntries()) {
        const Point pusher = mark.has(Mark::Jumped) ? replay.board().parentOf(square)
                                                    : square.neighbour(opposite(mark.enteredBy()));
        const SearchTree::Index from =
            replay.board().isRoot(square) ? SearchTree::top : m_tree.nodeOn(pusher, replay.step());
        const double g = from == SearchTree::top
                             ? 0
                             : m_tree[from].g + replay.maze().costOf(pusher, square).value();
        figures.values = {std::nullopt, g, h, g + m_weight * h};
        figures.pushedAt = m_tree[from].step;
        if (from != SearchTree::top)
            figures.parent = pusher;
    }
    return figures;
}

std::size_t SquareValues::longestSpelling(Value value) const {
    return spelled(std::floor(rangeOf(value).highest)).size() +
           (rangeOf(value).hasFractions ? 2 : 0);
}

} // namespace turtlemaze
