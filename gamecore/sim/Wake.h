#pragma once

#include "gamecore/base/Color.h"
#include "gamecore/geometry/Transform.h"
#include "gamecore/sim/Sprite.h"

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
        /// The gates of the live parts that were hidden from then on.
        std::uint32_t shut = 0;
    };

    /// At least two, in order. Two at one time are a jump.
    std::vector<Point> points;
    /// When the sprite took this drawing.
    double since = 0;
    /// What it takes to draw the last particles once the sprite is gone.
    int drawing = 0;
    int storyboard = -1;
    Playback playback;
    int layer = 0;
    Color tint;
    double opacity = 1;
    double born = 0;

    /// The sprite's pose at both ends of a short time, with no jump between them.
    std::pair<Transform, Transform> during(double from, double to) const;
    /// Whether an emitter that lies behind these gates showed at a time.
    bool wasOpen(std::uint32_t gates, double time) const;
    Rect bounds() const;
};

/// Adds this tick's motion, and forgets what no living particle was born at.
void recordWakes(Tick& tick);

} // namespace brickloop
