#pragma once

#include "gamecore/playback/TimeMachine.h"

class QPainter;

namespace brickloop {

// Picking a sprite of a paused play, and showing where it goes. Both use the coordinates of the game's view.

/// The followed sprite's past and future, and outlines where sprites were lately destroyed.
void paintTrail(QPainter& painter, const TimeMachine& machine);

/// The sprite at a point, or else one whose outline `paintTrail` shows there. 0 for none.
SpriteId spriteAt(const TimeMachine& machine, Vec2 point);

} // namespace brickloop
