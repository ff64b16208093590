#include "gamecore/animation/Easing.h"

#include "gamecore/geometry/PortableMath.h"

#include <cmath>

namespace brickloop {

namespace {

double growth(double steepness, double t)
{
    return (exponential(steepness * t) - 1) / (exponential(steepness) - 1);
}

/// Parabolic arches of widths 1, 2, 4 and 8, of which the last stops at its top.
double bounceIn(double t)
{
    double position = t * 11;
    double width = 1;
    while (width < 8 && position > width) {
        position -= width;
        width *= 2;
    }
    const double across = position / width;
    return 4 * across * (1 - across) * width / 8;
}

double easeIn(Easing easing, double t)
{
    switch (easing) {
    case Easing::Quadratic: return t * t;
    case Easing::Cubic: return t * t * t;
    case Easing::Quartic: return t * t * t * t;
    case Easing::Quintic: return t * t * t * t * t;
    case Easing::Sine: return 1 - cosDegrees(90 * t);
    case Easing::Circle: return 1 - std::sqrt(1 - t * t);
    case Easing::Exponential: return growth(2, t);
    case Easing::Back: return t * t * t - t * sinDegrees(180 * t);
    case Easing::Elastic: return growth(3, t) * sinDegrees((3 * 360 + 90) * t);
    case Easing::Bounce: return bounceIn(t);
    case Easing::Linear:
    case Easing::Spline:
    case Easing::Discrete: break;
    }
    return t;
}

} // namespace

double easeAlongSpline(Vec2 first, Vec2 second, double fraction)
{
    const auto at = [&](double s) {
        return first * (3 * s * (1 - s) * (1 - s)) + second * (3 * s * s * (1 - s)) + Vec2{1, 1} * (s * s * s);
    };
    double low = 0;
    double high = 1;
    for (int halving = 0; halving < 40; ++halving) {
        const double middle = (low + high) / 2;
        (at(middle).x < fraction ? low : high) = middle;
    }
    return at(fraction >= 1 ? 1 : low).y;
}

double ease(Easing easing, EasingMode mode, double fraction)
{
    if (easing == Easing::Discrete)
        return fraction >= 1 ? 1 : 0;
    if (easing == Easing::Linear || mode == EasingMode::In)
        return easeIn(easing, fraction);
    if (mode == EasingMode::Out)
        return 1 - easeIn(easing, 1 - fraction);
    return fraction < 0.5 ? easeIn(easing, 2 * fraction) / 2 : 1 - easeIn(easing, 2 - 2 * fraction) / 2;
}

} // namespace brickloop
