#pragma once

#include "gamecore/base/Color.h"
#include "gamecore/geometry/Transform.h"

#include <vector>

namespace brickloop {

class Tick;

/// Where a sprite with an emitter has lately been, so that its particles stay where they were born. Steady motion
/// takes two points however long it lasts.
struct Wake {
    struct Point {
        double time = 0;
        Vec2 position;
        double rotation = 0;
        Vec2 scale;
    };

    /// At least two, in order. Two at one time are a jump.
    std::vector<Point> points;
    /// What it takes to draw the last particles once the sprite is gone.
    int drawing = 0;
    int storyboard = -1;
    int layer = 0;
    Color tint;
    double born = 0;

    /// The sprite's pose at both ends of a short time, with no jump between them.
    std::pair<Transform, Transform> during(double from, double to) const;
    Rect bounds() const;
};

/// Adds this tick's motion, and forgets what no living particle was born at.
void recordWakes(Tick& tick);

} // namespace brickloop
