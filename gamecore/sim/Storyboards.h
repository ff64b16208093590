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
    /// When it ends while it is still asked for, it starts again.
    bool repeats = true;
};

/// Starts it, or lets it play on if it was asked for in the last tick too. Does nothing if the drawing lacks it.
void askForStoryboard(Tick& tick, int sprite, const StoryboardRequest& request);
/// Asks, as an animation state, for the first of these that the drawing has. They are in lower case, and match any.
void askForNamedState(Tick& tick, int sprite, std::initializer_list<std::string_view> names, double speed = 1,
                      bool repeats = true);
void setStoryboardSpeed(Tick& tick, int sprite, double speed);
void stopStoryboard(Tick& tick, int sprite);
/// The storyboard that a rule or a state started, or null when there is none or it has ended.
const Storyboard* playingStoryboard(const Context& context, const Sprite& sprite);

/// Plays cues, raises finishes and ends effects, up to the clock's time.
void advanceStoryboards(Tick& tick);

} // namespace brickloop
