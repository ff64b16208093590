#pragma once

#include "gamecore/animation/Easing.h"
#include "gamecore/animation/Part.h"

namespace brickloop {

struct Keyframe {
    double time = 0;
    /// Shapes the way that ends at this keyframe.
    Easing easing = Easing::Linear;
    EasingMode mode = EasingMode::Out;
    Value value;

    static const Schema<Keyframe>& schema();
    bool operator==(const Keyframe&) const = default;
};

/// The keyframes of one animatable field of one part, in order of time.
struct Track {
    std::string part;
    std::string property;
    std::vector<Keyframe> keys;

    /// Before the first keyframe the value runs from `base`; after the last it holds.
    Value sample(const Value& base, double time) const;
    bool operator==(const Track&) const = default;
};

struct Storyboard {
    std::string name;
    double duration = 0;
    double speed = 1;
    double repeat = 1;
    bool forever = false;
    bool reverse = false;
    bool hold = true;
    std::vector<Track> tracks;

    /// One pass in the keyframes' own time: `duration`, or up to the last keyframe when that is 0.
    double passLength() const;
    /// How long it plays, with speed, reverse and repeats. One that plays for ever counts once.
    double playingSeconds() const;
    /// Where in the pass it is, `seconds` after it began. Nothing once it has ended and does not hold.
    std::optional<double> passTime(double seconds) const;
    /// Sets the animated fields as they are at a time within the pass.
    void pose(std::vector<Part>& parts, double time) const;

    static const Schema<Storyboard>& schema();
    bool operator==(const Storyboard&) const = default;
};

} // namespace brickloop
