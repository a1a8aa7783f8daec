#pragma once

#include "app/view/widgets/button.hpp"
#include "replay/counters.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// The words under the maze.
struct Caption {
    std::string headline;
    Color color;
    std::string sentence;
    std::optional<Button> button;
    float extraHeight = 0; ///< the same throughout a mode, so that the maze holds still
};

/// The side panel's room above its counters.
struct SideRoom {
    Rect area;
    float gap; ///< between cards
    std::optional<Point> pointedSquare;
};

/// The small ways in which a mode changes the panels that all modes share.
struct ModeLook {
    bool showsOrder = true; ///< of the waiting squares
    bool showsWaitingValues = true;
    bool insistsOnFrontier = false;
    bool describesSquares = true; ///< that are pointed at
    bool needsSidePanel = false;
    float leastSideHeight = 0;      ///< of that, where it goes under the maze
    std::string_view exportSubject; ///< which search an export is of, where several are on show
};

/// How watching one search looks, and the base of the views in view/modes/, which override what
/// they show differently. One is made for each picture.
class ModeView {
public:
    explicit ModeView(const App& app, ModeLook look = {}) : m_app(app), m_look(look) {}
    virtual ~ModeView() = default;

    const ModeLook& look() const { return m_look; }

    /// All between the toolbar and the transport bar. Unless overridden, it calls those below.
    virtual void draw(Frame& frame, Rect area) const;
    virtual Caption caption(const Palette& palette) const;
    virtual std::vector<Counter> counters() const;
    /// Returns the square of the entry pointed at.
    virtual std::optional<Point> drawSidePanel(Frame& frame, SideRoom room) const;
    virtual float sidePanelWidth(float ofWidth) const;
    /// Takes the room that it needs from the maze's.
    virtual void drawBesideMaze(Frame& /*frame*/, Rect& /*area*/) const {}
    virtual void drawOnMaze(Frame& /*frame*/, const Viewport& /*viewport*/) const {}
    /// Lets the pointer do more on the maze than zoom, pan and click.
    virtual void extendMazeHotspot(Hotspot& /*hotspot*/, const Viewport& /*viewport*/) const {}

protected:
    const SearchPanes& panes() const { return m_app.panes(); }

private:
    const App& m_app;
    ModeLook m_look;
};

} // namespace turtlemaze
