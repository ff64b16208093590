#pragma once

#include "gamecore/geometry/Vec2.h"

namespace brickloop {

/// The shape of the way to a keyframe. The named curves are those of XAML, with its default parameters.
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
    Bounce
};
enum class EasingMode { Out, In, InOut };

/// The progress at a fraction of the time: 0 at 0 and 1 at 1, though it may overshoot between.
double ease(Easing easing, EasingMode mode, double fraction);

/// The same along a cubic Bézier curve from (0, 0) to (1, 1), where x is time and y progress.
double easeAlongSpline(Vec2 first, Vec2 second, double fraction);

} // namespace brickloop
