#pragma once

#include "gamecore/draw/DrawList.h"
#include "gamecore/sim/Context.h"

#include <limits>

namespace brickloop {

/// The storyboards of a drawing that play at once, as indexes or -1.
struct StoryboardSlots {
    /// Plays from the start of the thing's life.
    int own = -1;
    /// Plays on top of `own`.
    int played = -1;
    /// Fades out while `played` fades in.
    int fading = -1;

    std::array<int, 3> all() const { return {own, played, fading}; }
    auto operator<=>(const StoryboardSlots&) const = default;
};

/// One moment of one drawn thing.
struct Pose {
    Transform transform;
    double opacity = 1;
    DrawItem::Fit fit = DrawItem::Fit::Steady;
    /// Within the pass of the storyboard in each slot.
    std::array<double, 3> times{};
    /// For a live rig.
    const Context* context = nullptr;
    const std::vector<LivePart>* liveParts = nullptr;
    /// How much of the fading storyboard is left, from 1 to 0.
    double fade = 0;

    /// Plays with different seeds differ. With 0, keyframes are followed exactly.
    std::uint32_t seed = 0;
    /// The direction of the impact that caused an effect, in the list's coordinates: a unit vector, or zero.
    Vec2 hit;

    // The rest is for particles.
    /// Seconds since the thing began. With none, each emitter shows a typical moment.
    std::optional<double> age;
    /// The age and the speed of the played storyboard.
    double playedAge = 0;
    double playedSpeed = 1;
    /// The age at which the thing ends. After it, nothing shows but the particles that were born until then.
    double end = std::numeric_limits<double>::infinity();
    /// The thing's recent poses, and the offset from those to the list's coordinates.
    const PoseHistory* poseHistory = nullptr;
    Vec2 wakeOffset;

    bool isOver() const { return age && *age >= end - 1e-7; }
};

/// A track of a storyboard in one of the slots.
struct Channel {
    const Track* track;
    const BoundField<Part>* property;
    std::size_t slot;
};

} // namespace brickloop
