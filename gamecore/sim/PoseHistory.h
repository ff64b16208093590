#pragma once

#include "gamecore/base/Color.h"
#include "gamecore/geometry/Transform.h"
#include "gamecore/sim/Sprite.h"

#include <vector>

namespace brickloop {

class Tick;

/// The recent poses of a sprite that has an emitter, so that its particles stay where they were born. Steady motion
/// takes two points however long it lasts.
struct PoseHistory {
    struct Point {
        double time = 0;
        Vec2 position;
        double rotation = 0;
        Vec2 scale;
        /// The LivePart::gate bits of the parts that were hidden from this point on.
        std::uint32_t hiddenGates = 0;
    };

    /// At least two, in order of time. Two with the same time mark a teleport.
    std::vector<Point> points;
    /// When the sprite took this drawing.
    double since = 0;
    /// Copied from the sprite, to draw the last particles once it is gone.
    int drawing = 0;
    int storyboard = -1;
    StoryboardPlayback playback;
    int layer = 0;
    Color tint;
    double opacity = 1;
    double born = 0;

    /// The sprite's poses at both ends of a short interval, with no teleport between them.
    std::pair<Transform, Transform> during(double from, double to) const;
    /// Whether none of the parts with these gate bits was hidden at a time.
    bool wasShown(std::uint32_t gates, double time) const;
    Rect bounds() const;
};

/// Adds this tick's poses, and drops those that are older than any living particle.
void recordPoseHistories(Tick& tick);

} // namespace brickloop
