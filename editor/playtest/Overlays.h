#pragma once

#include "gamecore/playback/TimeMachine.h"

class QPainter;

namespace brickloop {

/// What is drawn over the game to show the loop at work.
struct Overlays {
    bool shapes = false;
    bool velocities = false;
    bool sweeps = false;
    bool normals = false;
    bool grid = false;
    bool camera = false;

    bool operator==(const Overlays&) const = default;
};

// These paint in the coordinates of the game's view, with lines that stay thick at any size.
void paintOverlays(QPainter& painter, const TimeMachine& machine, const Overlays& overlays);
/// The followed sprite's past and future, and outlines where sprites were lately destroyed.
void paintTrail(QPainter& painter, const TimeMachine& machine);

/// The sprite at a point of the view, or else one whose outline `paintTrail` shows there. 0 for none.
SpriteId spriteAt(const TimeMachine& machine, Vec2 point);

} // namespace brickloop
