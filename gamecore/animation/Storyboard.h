#pragma once

#include "gamecore/animation/Easing.h"
#include "gamecore/animation/Part.h"
#include "gamecore/animation/Timing.h"

namespace brickloop {

struct Keyframe {
    double time = 0;
    /// The easing shapes the way that ends at this keyframe.
    Easing easing = Easing::Linear;
    EasingMode mode = EasingMode::Out;
    /// The control points of a spline.
    double x1 = 0.25;
    double y1 = 0.1;
    double x2 = 0.25;
    double y2 = 1;
    Value value;
    double exponent = EasingParameters().exponent;
    double amplitude = EasingParameters().amplitude;
    int swings = EasingParameters().swings;
    double springiness = EasingParameters().springiness;
    double bounciness = EasingParameters().bounciness;

    /// How far the value has come, at a fraction of the time from the keyframe before.
    double progress(double fraction) const;

    static const Schema<Keyframe>& schema();
    bool operator==(const Keyframe&) const = default;
};

/// The keyframes of one animatable field of one part, in order of time.
struct Track {
    /// What a track on a gradient takes from its keyframes, so that several can play on one gradient.
    enum class Piece { Whole, StopColor, StopOffset, Geometry };

    std::string part;
    std::string property;
    Timing timing;
    std::vector<Keyframe> keys;
    /// The timing groups that it lies in, outermost first. Each runs the clock of the next, and the last the track's.
    std::vector<Timing> groups;
    bool additive = false;
    double stride = 0;
    Piece piece = Piece::Whole;
    int pieceIndex = 0;

    double lastKeyTime() const { return keys.empty() ? 0 : keys.back().time; }
    /// At a time of the storyboard's pass. Before the first keyframe the value runs from `base`.
    Value sample(const Value& base, double passTime) const;
    /// Sets the field, which must be this track's, as it is at a time of the storyboard's pass.
    void pose(Part& target, const BoundField<Part>& animated, double passTime) const;

    static const Schema<Track>& schema();
    bool operator==(const Track&) const = default;
};

/// A sound that plays once in each pass.
struct Cue {
    double time = 0;
    std::string sound;

    static const Schema<Cue>& schema();
    bool operator==(const Cue&) const = default;
};

struct Storyboard {
    std::string name;
    Timing timing;
    std::vector<Track> tracks;
    std::vector<Cue> cues;

    /// One pass in the keyframes' own time. A track that never ends counts once.
    double passLength() const;
    /// From its start to its end, with waiting, speed, reverse and repeats. What never ends counts once.
    double playingSeconds() const;
    bool isEndless() const;
    /// Where in the pass it is, `seconds` after it was started. Nothing while it has no effect.
    std::optional<double> passTime(double seconds) const;
    /// Sets the animated fields as they are at a time within the pass.
    void pose(std::vector<Part>& parts, double time) const;
    /// The sounds that fall due as it plays on from one time to another. Adjoining stretches never share one.
    Names soundsDue(double from, double to) const;

    static const Schema<Storyboard>& schema();
    bool operator==(const Storyboard&) const = default;
};

} // namespace brickloop
