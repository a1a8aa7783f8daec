#pragma once

#include "draw/maze/grid_painter.hpp"
#include "draw/maze/marks.hpp"

namespace turtlemaze {

inline constexpr float keyRowHeight = 22;

/// The legend under a maze: each sign with its meaning.
class MapKey {
public:
    /// For the marks that searches with `shapes` make in `view`.
    MapKey(const MazeView& view, std::span<const FrontierShape> shapes);

    /// The room to keep for a key. It decides the maze's size, which decides the key, so this is
    /// for the longest.
    static float roomFor(const Maze& maze, std::span<const FrontierShape> shapes,
                         std::optional<Value> value, float width);

    /// Every sign with a sentence, in columns; or as many as fit.
    static void drawGlossary(Scene& scene, Rect area, const Palette& palette, float pixel);
    static float heightOfGlossary(float width);

    void draw(Scene& scene, Rect area, const Palette& palette, float pixel) const;

private:
    enum class Sign {
        Start,
        Goal,
        Cost,
        Breadcrumb,
        DeadEnd,
        OpenCalls,
        Explored,
        WayBack,
        Frontier,
        NextOut,
        Path,
        CutOff,
        Scan,
        Scanned,
        FromGoal,
        Parent,
        Number,
        Heat,
    };
    struct Entry {
        Sign sign;
        std::string meaning;
    };
    struct Shown {
        bool frontier = true;
        bool detail = true; ///< marks with shapes; else they are plain colours
        bool order = true;
        std::optional<Value> value;
    };

    MapKey() = default;
    MapKey(const Maze& maze, std::span<const FrontierShape> shapes, Shown shown);

    static float widthOf(Sign sign);
    float heightIn(float width) const { return place({0, 0, width, 0}).back().bottom(); }

    std::vector<Rect> place(Rect area) const;

    void drawSign(Scene& scene, Sign sign, Vec centre, const Palette& palette, float pixel) const;

    std::vector<Entry> m_entries;
    bool m_isDetailed = true;
};

} // namespace turtlemaze
