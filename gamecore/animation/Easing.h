#pragma once

#include "gamecore/geometry/Vec2.h"

namespace brickloop {

/// The easing curve that leads to a keyframe. The named curves are those of XAML.
enum class Easing {
    Linear,
    Discrete,
    Spline,
    Quadratic,
    Cubic,
    Quartic,
    Quintic,
    Sine,
    Circle,
    Exponential,
    Back,
    Elastic,
    Bounce,
    Power
};
enum class EasingMode { Out, In, InOut };

/// What shapes the named curves, with XAML's defaults. Keyframe's schema describes each.
struct EasingParameters {
    double exponent = 2;
    double amplitude = 1;
    int swings = 3;
    double springiness = 3;
    double bounciness = 2;
};

/// The progress at a fraction of the time: 0 at 0 and 1 at 1, though it may overshoot between.
double ease(Easing easing, EasingMode mode, double fraction, const EasingParameters& parameters = {});

/// The same along a cubic Bézier curve from (0, 0) to (1, 1), where x is time and y progress.
double easeAlongSpline(Vec2 first, Vec2 second, double fraction);

} // namespace brickloop
