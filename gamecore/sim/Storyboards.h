#pragma once

#include "gamecore/sim/Tick.h"

#include <string_view>

namespace brickloop {

struct StoryboardRequest {
    /// Among the Program's texts.
    int name = 0;
    double speed = 1;
    /// It comes from an animation state, and gives way to whatever a rule is playing.
    bool isState = false;
    /// It starts again if it ends while it is still requested.
    bool repeats = true;
};

/// Starts the storyboard, or continues it if it was requested in the last tick too. Does nothing if the sprite's
/// drawing lacks it.
void askForStoryboard(Tick& tick, int sprite, const StoryboardRequest& request);
/// Requests, as an animation state, the first of these storyboards that the drawing has. Give the names in lower case;
/// they match in any case.
void askForNamedState(Tick& tick, int sprite, std::initializer_list<std::string_view> names, double speed = 1,
                      bool repeats = true);
void setStoryboardSpeed(Tick& tick, int sprite, double speed);
void stopStoryboard(Tick& tick, int sprite);
/// The storyboard that a rule or a state started, or null when there is none or it has ended.
const Storyboard* playingStoryboard(const Context& context, const Sprite& sprite);

/// Plays cues, raises finishes and ends effects, up to the clock's time.
void advanceStoryboards(Tick& tick);

} // namespace brickloop
