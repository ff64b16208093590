#pragma once

#include "gamecore/animation/Easing.h"
#include "gamecore/animation/Part.h"
#include "gamecore/animation/Timing.h"

namespace brickloop {

struct Keyframe {
    double time = 0;
    /// Applies between the previous keyframe and this one.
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

/// Interpolates between two values of a part's property. A value that cannot be blended stays at `from`.
Value blendValues(std::string_view property, const Value& from, const Value& to, double progress);

/// The keyframes of one animatable field of one part, in order of time.
struct Track {
    /// The piece of a gradient that the track animates, so that several tracks can share one gradient.
    enum class Piece { Whole, StopColor, StopOffset, Geometry };

    std::string part;
    std::string property;
    Timing timing;
    std::vector<Keyframe> keys;
    /// The enclosing timing groups, outermost first. Each one's pass time is the parent clock of the next.
    std::vector<Timing> groups;
    bool additive = false;
    double stride = 0;
    Piece piece = Piece::Whole;
    int pieceIndex = 0;

    double lastKeyTime() const { return keys.empty() ? 0 : keys.back().time; }
    /// At a time of the storyboard's pass. Before the first keyframe the value runs from `base`.
    Value sample(const Value& base, double passTime) const;
    /// How often the track has reached `moment` of its own pass, by a time of the storyboard's pass.
    int timesReached(double moment, double passTime) const;
    /// Sets the field, which must be this track's, as it is at a time of the storyboard's pass.
    void pose(Part& target, const BoundField<Part>& animated, double passTime) const;

    static const Schema<Track>& schema();
    bool operator==(const Track&) const = default;
};

/// A sound, camera shake or freeze that happens once in each pass.
struct Cue {
    double time = 0;
    std::string sound;
    double shake = 0;
    double freeze = 0;

    static const Schema<Cue>& schema();
    bool operator==(const Cue&) const = default;
};

struct Storyboard {
    std::string name;
    Timing timing;
    std::vector<Track> tracks;
    std::vector<Cue> cues;
    double fadeIn = 0;
    double variation = 0;
    double push = 0;

    /// One pass in the keyframes' own time. A track that never ends counts once.
    double passLength() const;
    /// From its start to its end, with waiting, speed, reverse and repeats. What never ends counts once.
    double playingSeconds() const;
    bool isEndless() const;
    /// The `natural` length for its Timing: to the end of the last track or cue. Infinite when a track never ends.
    double contentLength() const;
    /// The inverse of `passTime` within the first pass, ignoring acceleration.
    double secondsUntil(double time) const { return std::max(0.0, timing.begin + time / timing.speed); }
    /// Where in the pass it is, `seconds` after it was started. Nothing while it has no effect.
    std::optional<double> passTime(double seconds) const;
    /// Sets the animated fields as they are at a time within the pass.
    void pose(std::vector<Part>& parts, double time) const;
    /// The cues that fall due between two times since its start. Adjoining intervals never report the same one.
    std::vector<Cue> cuesDue(double from, double to) const;

    static const Schema<Storyboard>& schema();
    bool operator==(const Storyboard&) const = default;
};

} // namespace brickloop
