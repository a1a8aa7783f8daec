#include "draw/maze/turtle.hpp"

namespace turtlemaze {

float angleOf(Direction direction) {
    return std::atan2(static_cast<float>(offsetOf(direction).rows),
                      static_cast<float>(offsetOf(direction).cols));
}

float smoothstep(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.F, 1.F);
    return t * t * (3 - 2 * t);
}

void drawTurtleShape(Scene& scene, Vec centre, float size, const TurtlePose& pose,
                     const Palette& palette) {
    const Color skin = rgb(pose.isFromGoal ? 0xF0B6D8 : 0x8BCF6B);
    const Color dark = rgb(pose.isFromGoal ? 0x4F1739 : 0x14472F);
    const Color shell = rgb(pose.isFromGoal ? 0xA8457E : 0x2A8A55);
    const Color plate = rgb(pose.isFromGoal ? 0xE9A0CD : 0x4FB276);
    if (pose.height > 0) {
        scene.ellipse(centre, Vec{0.36F, 0.28F} * size, 0, rgb(0).faded(0.25F));
        centre.y -= pose.height * size * 0.7F;
        size *= 1 + 0.4F * pose.height;
    }
    scene.ellipse(centre, Vec{0.6F, 0.6F} * size, 0,
                  mix(palette.floor, palette.accent, 0.25F).faded(0.55F));

    // The turtle is drawn facing East, one unit long, and then turned.
    const auto at = [&](float x, float y) {
        return centre + (Vec{x, y} * size).rotated(pose.angle);
    };
    const float edge = std::max(0.6F, size * 0.022F);
    const auto limb = [&](Vec place, Vec radii, float angle) {
        scene.ellipse(place, radii * size + Vec{edge, edge}, pose.angle + angle, dark);
        scene.ellipse(place, radii * size, pose.angle + angle, skin);
    };
    limb(at(-0.38F, 0), {0.1F, 0.028F}, 0.3F * pose.stroke);
    for (const float side : {-1.F, 1.F}) {
        const float front = side * (1.05F + 0.55F * pose.stroke * side);
        const float back = side * (2.3F - 0.4F * pose.stroke * side);
        limb(at(0.12F + 0.15F * std::cos(front), side * 0.17F + 0.15F * std::sin(front)),
             {0.155F, 0.062F}, front);
        limb(at(-0.18F + 0.11F * std::cos(back), side * 0.16F + 0.11F * std::sin(back)),
             {0.11F, 0.055F}, back);
    }
    limb(at(0.36F, 0), {0.13F, 0.1F}, 0);
    for (const float side : {-1.F, 1.F})
        scene.ellipse(at(0.41F, side * 0.052F), Vec{0.022F, 0.022F} * size, 0, dark);

    if (pose.isFromGoal) {
        for (const auto& [reach, color] : {std::pair(0.37F, dark), {0.31F, shell}, {0.14F, plate}})
            scene.polygon({at(reach - 0.03F, 0), at(-0.03F, reach), at(-reach - 0.03F, 0),
                           at(-0.03F, -reach)},
                          color);
        return;
    }
    scene.ellipse(at(-0.03F, 0), Vec{0.325F, 0.275F} * size, pose.angle, dark);
    scene.ellipse(at(-0.03F, 0), Vec{0.29F, 0.24F} * size, pose.angle, shell);
    const auto onShell = [&](int corner, float reach) {
        const float angle = halfTurn / 3 * static_cast<float>(corner);
        return at(-0.03F + 0.29F * reach * std::cos(angle), 0.24F * reach * std::sin(angle));
    };
    std::vector<Vec> hexagon(6);
    for (int corner = 0; corner < 6; ++corner)
        hexagon[corner] = onShell(corner, 0.5F);
    scene.polygon(hexagon, plate);
    for (int corner = 0; corner < 6; ++corner) {
        scene.line(onShell(corner, 0.5F), onShell(corner + 1, 0.5F), edge * 1.2F, dark);
        scene.line(onShell(corner, 0.5F), onShell(corner, 1), edge * 1.2F, dark);
    }
}

TurtlePose TurtleMove::poseAt(float travel, bool eased) const {
    if (travel >= 1)
        return {middleOf(to), angleOf(heading)};
    const float turn = std::remainder(angleOf(heading) - angleOf(headingBefore), 2 * halfTurn);
    TurtlePose pose{middleOf(from), angleOf(headingBefore) + turn * smoothstep(0, 0.45F, travel)};
    if (bumps) {
        constexpr float reach = 0.16F;
        const float lunge = std::sin(halfTurn * smoothstep(0.3F, 1, travel));
        pose.position = pose.position + Vec{reach * lunge, 0}.rotated(angleOf(heading));
        pose.stroke = -lunge;
    } else if (from != to) {
        const float along =
            eased ? smoothstep(heading == headingBefore ? 0 : 0.2F, 1, travel) : travel;
        pose.position = pose.position + (middleOf(to) - middleOf(from)) * along;
        pose.stroke = std::sin(2 * halfTurn * along);
        pose.height = areNeighbours(from, to) ? 0 : std::sin(halfTurn * along);
    }
    return pose;
}

TurtlePose poseAt(const Moment& moment) {
    const Step& step = moment.replay.latest();
    TurtlePose pose = TurtleMove{step.turtleBefore, moment.replay.board().turtle,
                                 step.headingBefore, step.heading, step.bumps()}
                          .poseAt(moment.travel(), !moment.isBrisk);
    pose.isFromGoal = moment.replay.board().isFromGoal(moment.replay.board().turtle);
    return pose;
}

void drawTurtle(Scene& scene, const Viewport& viewport, const TurtlePose& pose,
                const Palette& palette) {
    constexpr float leastSize = 20;
    drawTurtleShape(scene, viewport.toScreen(pose.position),
                    std::max(leastSize, viewport.roomAt({1, 1}) * 1.05F), pose, palette);
}

} // namespace turtlemaze
