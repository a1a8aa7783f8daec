#include "draw/panels/tree_panel.hpp"

#include "draw/maze/rulers.hpp"
#include "draw/panels/card.hpp"
#include "draw/panels/tree_layout.hpp"

namespace turtlemaze {

namespace {

/// 1234 as "1.2k", so that any count fits under a fold.
std::string abridged(std::size_t count) {
    const double scaled = static_cast<double>(count) / (count < 1'000'000 ? 1e3 : 1e6);
    return count < 1000 ? std::to_string(count)
                        : fmt::format("{:.{}f}{}", scaled, scaled < 10 ? 1 : 0,
                                      count < 1'000'000 ? 'k' : 'M');
}

class TreePainter {
public:
    TreePainter(Scene& scene, Rect area, const Replay& replay, const SearchTree& tree,
                const Palette& palette)
        : m_scene(scene), m_area(area), m_replay(replay), m_tree(tree), m_palette(palette),
          m_current(tree.currentIn(replay)),
          m_layout(tree, replay.step(), m_current, {area.width, area.height}),
          m_pitch{std::min(58.F, area.width / m_layout.columns),
                  std::min(54.F, area.height / static_cast<float>(m_layout.rows))} {
        m_labelWidth = textWidth(fmt::format("{},{}", replay.maze().rows(), replay.maze().cols()),
                                 labelStyle({})) +
                       8;
    }

    const TreeLayout& layout() const { return m_layout; }

    /// The depths down the left edge, and a line at the greatest. The first level is `base`.
    void drawDepths(std::size_t base, std::size_t greatest) const {
        const std::size_t first = m_layout.firstDepth + base;
        const int every = labelEvery(m_pitch.y, 26);
        for (int row = 0; row < m_layout.rows; ++row) {
            const bool isGreatest = first + row == greatest;
            const bool isClear =
                std::abs(static_cast<float>(first + row) - static_cast<float>(greatest)) *
                    m_pitch.y >
                13;
            if (isGreatest || ((first + row) % every == 0 && isClear))
                m_scene.text({m_area.x - 80, yOf(row) - 7, 74, 14}, std::to_string(first + row),
                             {11, isGreatest ? m_palette.text : m_palette.faint,
                              isGreatest ? Font::Bold : Font::Text},
                             Align::Right);
            for (int dash = 0; isGreatest && dash < static_cast<int>(m_area.width / 10); ++dash)
                m_scene.box({m_area.x + static_cast<float>(dash) * 10, std::round(yOf(row)), 5, 1},
                            m_palette.litEdge);
        }
    }

    /// Over the root of each round's tree, as far as there is room. The round with no move has
    /// none.
    void drawLimits() const {
        float taken = m_area.x - 40;
        std::size_t limit = 1;
        SearchTree::Index root = m_tree[SearchTree::top].firstChild;
        for (const TreeLayout::Placed& node : m_layout.nodes) {
            if (node.parent >= 0 || m_layout.firstDepth > 0)
                continue;
            for (; root != node.index; root = m_tree[root].nextSibling)
                ++limit;
            const std::string words = fmt::format("limit {}", limit);
            const Rect rect =
                Rect::around({centreOf(node).x, yOf(0) - 17}, textWidth(words, {11}) + 6, 14);
            if (rect.x >= taken) {
                m_scene.text(rect, words, {11, m_palette.muted}, Align::Centre);
                taken = rect.right();
            }
        }
    }

    std::vector<NodePlace> drawNodes() const {
        for (const TreeLayout::Placed& node : m_layout.nodes) {
            if (node.parent >= 0)
                m_scene.line(centreOf(m_layout.nodes[node.parent]), centreOf(node),
                             node.isOpen ? 3 : 1.2F, node.isOpen ? colorOf(node) : m_palette.faint);
            if (node.isFolded)
                drawFold(node);
        }
        std::vector<NodePlace> places;
        for (const TreeLayout::Placed& node : m_layout.nodes) {
            if (node.index != m_current)
                drawNode(node);
            places.push_back({Rect::around(centreOf(node), std::max(m_pitch.x, 9.F), m_pitch.y),
                              m_tree[node.index].square, m_tree[node.index].step});
        }
        if (const auto current =
                std::ranges::find(m_layout.nodes, m_current, &TreeLayout::Placed::index);
            current != m_layout.nodes.end())
            drawNode(*current);
        return places;
    }

private:
    static TextStyle labelStyle(Color color) { return {11, color, Font::CodeBold}; }
    float yOf(int row) const { return m_area.y + (static_cast<float>(row) + 0.5F) * m_pitch.y; }
    Vec centreOf(const TreeLayout::Placed& node) const {
        return {m_area.centre().x + (node.column - m_layout.columns / 2) * m_pitch.x,
                yOf(node.row)};
    }

    Color colorOf(const TreeLayout::Placed& node) const {
        if (isFromGoal(node))
            return m_palette.other;
        if (node.isOpen)
            return m_replay.board().foundGoal ? m_palette.path : m_palette.accent;
        return m_replay.shape().holdsCalls() ? m_palette.deadEnd : m_palette.breadcrumb;
    }

    bool isFromGoal(const TreeLayout::Placed& node) const {
        return m_replay.board().isFromGoal(m_tree[node.index].square);
    }

    void drawFold(const TreeLayout::Placed& node) const {
        const Vec top = centreOf(node);
        const float half = TreeLayout::foldRoom.x / 2 - 1;
        const float height = TreeLayout::foldRoom.y;
        m_scene.polygon({top, top + Vec{half, height}, top + Vec{-half, height}},
                        mix(m_palette.card, colorOf(node), 0.2F));
        const SearchTree::Node& root = m_tree[node.index];
        m_scene.text(Rect::around(top + Vec{0, height - 6}, 2 * half + 4, 10),
                     root.lastStep <= m_replay.step() ? abridged(root.size) : "•••",
                     {9, m_palette.text}, Align::Centre);
    }

    void drawNode(const TreeLayout::Placed& node) const {
        const Color color = colorOf(node);
        const bool isCurrent = node.index == m_current;
        const float dot = std::clamp(std::min(m_pitch.x, m_pitch.y) - 2, 4.F, 10.F);
        if (!isCurrent && (m_pitch.y < 18 || m_pitch.x < m_labelWidth + 2))
            return m_scene.box(Rect::around(centreOf(node), dot, dot), color,
                               isFromGoal(node) ? 0 : dot / 2);
        const Point square = m_tree[node.index].square;
        const Rect pill =
            Rect::around(centreOf(node), m_labelWidth, std::clamp(m_pitch.y - 4, 16.F, 20.F));
        m_scene.borderedBox(pill, isCurrent ? color : mix(m_palette.card, color, 0.16F), color,
                            isFromGoal(node) ? 0 : 6);
        m_scene.text(pill, fmt::format("{},{}", square.row(), square.col()),
                     labelStyle(isCurrent ? m_palette.onAccent : m_palette.text), Align::Centre);
    }

    Scene& m_scene;
    Rect m_area;
    const Replay& m_replay;
    const SearchTree& m_tree;
    const Palette& m_palette;
    SearchTree::Index m_current;
    TreeLayout m_layout;
    Vec m_pitch;
    float m_labelWidth;
};

} // namespace

std::vector<NodePlace> drawTreePanel(Scene& scene, Rect rect, const Replay& replay,
                                     const SearchTree& tree, const Palette& palette) {
    // The first call is already one deep, and a call that fails at once counts too.
    const bool isOfCalls = replay.shape().holdsCalls();
    const std::size_t greatest =
        isOfCalls ? replay.board().deepestCall : tree.greatestDepthAt(replay.step());
    drawCard(scene, rect, palette);
    Rect inside = rect.inset(16, 0);
    Rect header = inside.takeTop(38);
    header.takeRight(scene.text(header, "greatest depth " + grouped(greatest), {13, palette.muted},
                                Align::Right),
                     8);
    scene.text(header, isOfCalls ? "Call tree" : "Search tree", {15, palette.text, Font::Bold});
    const Rect footer = inside.takeBottom(26);
    if (tree.countAt(replay.step()) == 0) {
        scene.text(inside, "nothing yet", {13, palette.faint}, Align::Centre);
        return {};
    }

    inside.takeLeft(
        textWidth(std::to_string(tree.greatestDepthAt(replay.recording().lastStep()) * 2 + 10),
                  {11, {}, Font::Bold}) +
        2);
    const bool hasLimits = replay.recording().trace().rounds > 0;
    inside.takeTop(hasLimits ? 18 : 0);
    const TreePainter painter(scene, inside.inset(6, 0), replay, tree, palette);
    if (hasLimits)
        painter.drawLimits();
    painter.drawDepths(isOfCalls ? 1 : 0, greatest);
    const bool hasFolds =
        std::ranges::any_of(painter.layout().nodes, &TreeLayout::Placed::isFolded);
    const std::string note = painter.layout().firstDepth > 0
                                 ? counted(painter.layout().firstDepth, "level") + " above these"
                             : hasFolds  ? "A triangle is a folded branch."
                             : hasLimits ? "Calls that fail at once or are cut off are left out."
                             : isOfCalls ? "Calls that fail at once are left out."
                                         : "";
    scene.text(footer, note, {12, palette.muted}, Align::Centre);
    return painter.drawNodes();
}

} // namespace turtlemaze
