#pragma once

#include "gamecore/animation/Drawing.h"

namespace brickloop {

/// A distance from the drawing's centre that nothing of it goes beyond, whichever storyboards play. It is generous,
/// and infinite when no bound is known. It lets what is far from the view be skipped without being posed.
double furthestReach(const Drawing& drawing);

} // namespace brickloop
