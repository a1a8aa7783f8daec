#pragma once

#include "draw/scene/palette.hpp"
#include "draw/scene/scene.hpp"
#include "replay/moment.hpp"

namespace turtlemaze {

/// Where the turtle is and what it is doing.
struct TurtlePose {
    Vec position;            ///< in squares from the maze's corner
    float angle = 0;         ///< in radians clockwise from East
    float stroke = 0;        ///< of its flippers, from -1 to 1
    float height = 0;        ///< of a hop, from 0 to 1
    bool isFromGoal = false; ///< the second of two, which has a pointed shell of another colour
};

constexpr float halfTurn = std::numbers::pi_v<float>;

float angleOf(Direction direction);

float smoothstep(float from, float to, float value);

/// A turtle about `size` long.
void drawTurtleShape(Scene& scene, Vec centre, float size, const TurtlePose& pose,
                     const Palette& palette);

/// One movement of the turtle.
struct TurtleMove {
    Point from;
    Point to;
    Direction headingBefore;
    Direction heading;
    bool bumps = false; ///< it noses ahead and comes back

    /// The pose when the move is `travel` done, from 0 to 1.
    TurtlePose poseAt(float travel, bool eased = true) const;
};

TurtlePose poseAt(const Moment& moment);

/// The turtle in its maze, large enough to find however small the squares are.
void drawTurtle(Scene& scene, const Viewport& viewport, const TurtlePose& pose,
                const Palette& palette);

} // namespace turtlemaze
