#pragma once

#include "tests/gamecore/GameBuilding.h"

namespace brickloop {

/// Builds a small scene for testing the solver.
///
/// Every scene has a solid type Wall of one pixel, to be scaled, and a type Thing, which is 16 across. The variables
/// `hits` and `crushes` count a Thing's collisions with solids and its crushes; `crusher` is the last crusher's speed.
struct MotionScene {
    enum class Form { Box, Circle };

    /// `behaviours` is the inside of a JSON list.
    MotionScene(Form form, const std::string& behaviours, bool isSolid = false);

    static std::string gravity(double direction = 90, double strength = 400);
    static std::string blocked();
    static std::string bounce(double bounciness, bool isExact = false);

    /// These turn what they place about the middle of the level, so that `down` takes the place of 90 degrees.
    void wall(Vec2 center, Vec2 size, Vec2 velocity = {});
    void thing(Vec2 center, Vec2 velocity = {});
    /// A sprite's position as it would be without that turn.
    Vec2 placeOf(const Sprite& sprite) const;
    /// Shuffles the placements, and so the ids that the sprites get.
    void shuffle(int seed);
    Play play(int seed = 1) const;

    Game game;
    double down = 90;
    std::vector<Placement> placements;
};

} // namespace brickloop
