#include "gamecore/geometry/PortableMath.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace brickloop {

namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// Taylor series of sine (first power 1) or cosine (0), good to the last bits within 45 degrees.
double taylorWave(double radians, int firstPower)
{
    double sum = 1;
    for (int power = 16 + firstPower; power > firstPower; power -= 2)
        sum = 1 - sum * radians * radians / (power * (power - 1));
    return firstPower == 1 ? sum * radians : sum;
}

/// For a ratio in [0, 1].
double atanDegrees(double ratio)
{
    // Halving the angle twice makes the series converge quickly.
    for (int halving = 0; halving < 2; ++halving)
        ratio /= 1 + std::sqrt(1 + ratio * ratio);
    double sum = 0;
    for (int power = 23; power >= 1; power -= 2)
        sum = 1.0 / power - sum * ratio * ratio;
    return 4 * ratio * sum / radiansPerDegree;
}

} // namespace

double wrapDegrees(double angle)
{
    if (angle > -180 && angle <= 180)
        return angle;
    const double rest = std::fmod(angle, 360.0);
    return rest > 180 ? rest - 360 : rest <= -180 ? rest + 360 : rest;
}

double sinDegrees(double angle)
{
    const double wrapped = wrapDegrees(angle);
    const double size = std::abs(wrapped);
    const double acute = size > 90 ? 180 - size : size;
    const double sine =
        acute <= 45 ? taylorWave(acute * radiansPerDegree, 1) : taylorWave((90 - acute) * radiansPerDegree, 0);
    return wrapped < 0 ? -sine : sine;
}

double cosDegrees(double angle)
{
    return sinDegrees(90 - wrapDegrees(angle));
}

double atan2Degrees(double y, double x)
{
    const double across = std::abs(x);
    const double down = std::abs(y);
    if (across == 0 && down == 0)
        return 0;
    const double acute = down == across  ? 45
                         : down < across ? atanDegrees(down / across)
                                         : 90 - atanDegrees(across / down);
    const double size = x < 0 ? 180 - acute : acute;
    return y < 0 ? -size : size;
}

double exponential(double power)
{
    power = std::clamp(power, -750.0, 750.0);
    const double doublings = std::round(power / std::numbers::ln2);
    const double rest = power - doublings * std::numbers::ln2;
    double sum = 1;
    for (int term = 14; term >= 1; --term)
        sum = 1 + sum * rest / term;
    return std::ldexp(sum, static_cast<int>(doublings));
}

} // namespace brickloop
