#include "gamecore/animation/Easing.h"

#include "gamecore/geometry/PortableMath.h"

#include <algorithm>
#include <cmath>

namespace brickloop {

namespace {

double exponentialEase(double steepness, double t)
{
    return std::abs(steepness) < 1e-6 ? t : (exponential(steepness * t) - 1) / (exponential(steepness) - 1);
}

/// A portable std::pow. It takes the exponent's fraction bit by bit, since square roots agree on every platform.
double portablePower(double base, double exponent)
{
    double result = 1;
    for (; exponent >= 1; --exponent)
        result *= base;
    for (int bit = 0; bit < 40 && exponent > 0; ++bit) {
        base = std::sqrt(base);
        exponent *= 2;
        if (exponent >= 1) {
            result *= base;
            --exponent;
        }
    }
    return result;
}

/// Parabolic arches, each wider and higher than the one before by one factor. The last stops at its top.
double bounceIn(double t, int bounces, double bounciness)
{
    const double factor = std::max(bounciness, 1.001);
    const double last = portablePower(factor, bounces);
    double position = t * ((last - 1) / (factor - 1) + last / 2);
    double width = 1;
    for (int arch = 0; arch < bounces && position > width; ++arch) {
        position -= width;
        width *= factor;
    }
    const double across = position / width;
    return 4 * across * (1 - across) * width / last;
}

double easeIn(Easing easing, const EasingParameters& with, double t)
{
    switch (easing) {
    case Easing::Quadratic: return t * t;
    case Easing::Cubic: return t * t * t;
    case Easing::Quartic: return t * t * t * t;
    case Easing::Quintic: return t * t * t * t * t;
    case Easing::Sine: return 1 - cosDegrees(90 * t);
    case Easing::Circle: return 1 - std::sqrt(1 - t * t);
    case Easing::Exponential: return exponentialEase(with.exponent, t);
    case Easing::Back: return t * t * t - with.amplitude * t * sinDegrees(180 * t);
    case Easing::Elastic: return exponentialEase(with.springiness, t) * sinDegrees((with.swings * 360 + 90) * t);
    case Easing::Bounce: return bounceIn(t, with.swings, with.bounciness);
    case Easing::Power: return portablePower(t, with.exponent);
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

double ease(Easing easing, EasingMode mode, double fraction, const EasingParameters& parameters)
{
    const auto curve = [&](double t) { return easeIn(easing, parameters, t); };
    if (easing == Easing::Discrete)
        return fraction >= 1 ? 1 : 0;
    if (easing == Easing::Linear || mode == EasingMode::In)
        return curve(fraction);
    if (mode == EasingMode::Out)
        return 1 - curve(1 - fraction);
    return fraction < 0.5 ? curve(2 * fraction) / 2 : 1 - curve(2 - 2 * fraction) / 2;
}

} // namespace brickloop
