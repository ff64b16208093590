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
    bool routes = false;

    bool operator==(const Overlays&) const = default;
};

/// Paints in the coordinates of the game's view.
void paintOverlays(QPainter& painter, const TimeMachine& machine, const Overlays& overlays);

} // namespace brickloop
