#pragma once

namespace brickloop {

/// The shape of the way to a keyframe. The named curves are those of XAML, with its default parameters.
enum class Easing { Linear, Discrete, Quadratic, Cubic, Quartic, Quintic, Sine, Circle, Exponential, Back, Elastic, Bounce };
enum class EasingMode { Out, In, InOut };

/// The progress at a fraction of the time: 0 at 0 and 1 at 1, though it may overshoot between.
double ease(Easing easing, EasingMode mode, double fraction);

} // namespace brickloop
