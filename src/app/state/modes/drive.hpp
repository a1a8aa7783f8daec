#pragma once

#include "app/state/modes/mode.hpp"

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// The mode in which the player steers the turtle.
class DriveMode : public Mode {
public:
    /// The keys at the corners of the keypad, for NW, NE, SW and SE.
    static constexpr std::u32string_view cornerKeys = U"7913";

    struct Move {
        Point from;
        Direction headingBefore = Direction::North;
        Direction heading = Direction::North;
        bool bumps = false;
        float travel = 1; ///< how much of it is done, from 0 to 1
    };

    explicit DriveMode(Workspace& space);

    bool takeKey(KeyPress press, Workspace& space) override;
    bool take(const Action& action, Workspace& space) override;
    void receive(action::Reply& reply, Workspace& space) override;
    bool advance(double seconds) override;
    void restart(Workspace& /*space*/) override { goToStart(); }
    bool prepareForNewSearch(const Workspace& /*space*/) override { return false; }
    bool isOver(const Workspace& space) const override { return space.isHandedOver(); }

    bool allows(Command command) const override;
    bool showsSearch() const override { return false; }
    std::string titleState(const SearchPanes& /*panes*/) const override { return "driving"; }
    Vec focus(const SearchPanes& panes) const override;

    /// Moves one square, or bumps into the wall there.
    void steer(Direction direction);

    const std::vector<Point>& walk() const { return m_walk; }
    Point position() const { return m_walk.back(); }
    std::size_t moves() const { return m_walk.size() - 1; }
    const Move& latestMove() const { return m_move; }
    bool hasDiagonals() const { return m_hasDiagonals; }
    bool hasArrived() const { return m_maze->isGoal(position()); }
    /// Of the moves so far.
    double cost() const { return costOfWalk(m_walk); }
    /// Whether a move can cost other than 1.
    bool hasCosts() const { return m_maze->hasCosts() || m_hasDiagonals; }
    /// The cheapest, once it is known. It is empty if there is no path.
    const std::optional<std::vector<Point>>& shortestWay() const { return m_shortest; }
    double costOfWalk(const std::vector<Point>& walk) const;

private:
    void goToStart();
    // These two are for a clicker.
    void takeBack();
    void goOn();
    void handOver(SearchPanes& panes) const;

    std::shared_ptr<const Maze> m_maze;
    bool m_hasDiagonals;
    std::vector<Point> m_walk;
    Move m_move{};
    Task<std::vector<Point>> m_findingShortest;
    std::optional<std::vector<Point>> m_shortest;
};

} // namespace turtlemaze
