#pragma once

#include "gamecore/draw/Rig.h"

namespace brickloop {

struct PortraitPose {
    int drawing = -1;
    /// The storyboard that plays, or -1, and its age.
    std::pair<int, double> playing{-1, 0};
    Transform transform;
};

/// Adds the message that is showing, in the view's coordinates. The caller draws the portrait over it.
PortraitPose addMessageBox(DrawList& list, const Game& game, const Dialogue& dialogue);

} // namespace brickloop
