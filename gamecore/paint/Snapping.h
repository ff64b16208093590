#pragma once

#include "gamecore/geometry/Transform.h"
#include "gamecore/paint/blit/Pixels.h"

#include <bit>
#include <numbers>

namespace brickloop {

// Rounding poses to those that pixels are kept for. This runs for every sprite of every frame.

/// Nothing here takes a place further than this from the corner of the window.
constexpr double furthestPixel = 1e6;

/// False also for a place that is not a number.
inline bool isInPixelRange(Vec2 place)
{
    return std::abs(place.x) + std::abs(place.y) < furthestPixel;
}

/// How many offsets within a pixel, along each axis, a turned picture is kept at.
constexpr int turnedPhases = 2;
/// Up to this many pixels, a picture is kept at several offsets within a pixel, so that slow motion looks smooth.
constexpr double largestPhased = 128 * 128;
/// The most new sizes of one picture that are cached in a frame. Further ones are warped from a texture, since sprites
/// that each have their own size would otherwise all be painted as vectors.
constexpr int mostNewSizes = 48;
/// Where in a pixel it is sampled. An edge through the very middle leaves it to what lies before, as in
/// `wholePixelsOf`.
constexpr double pixelMiddle = 0.4999;

/// Halves go up. For numbers within a few times `furthestPixel`; `std::lround` is a slow call.
inline int nearestWhole(double number)
{
    constexpr int bias = 1 << 24;
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): the sum is positive.
    return static_cast<int>(number + (bias + 0.5)) - bias;
}

/// Boxes that share an edge get the same one, whatever the errors of arithmetic.
inline PixelBox wholePixelsOf(const Rect& exact)
{
    const auto whole = [](double place) { return nearestWhole(place + (0.5 - pixelMiddle)); };
    return {whole(exact.left), whole(exact.top), whole(exact.right), whole(exact.bottom)};
}

/// The nearest place on a lattice of `steps` to the pixel: its pixel, and which of the offsets within that.
template <unsigned steps> struct Snapped {
    static_assert(std::has_single_bit(steps));

    explicit Snapped(Vec2 place)
    {
        const int across = nearestWhole(place.x * steps);
        const int down = nearestWhole(place.y * steps);
        x = across >> std::countr_zero(steps);
        y = down >> std::countr_zero(steps);
        phase = static_cast<int>(static_cast<unsigned>(down) % steps * steps + static_cast<unsigned>(across) % steps);
    }
    Vec2 offset() const
    {
        const unsigned row = phase / steps;
        return Vec2{static_cast<double>(phase % steps), static_cast<double>(row)} / steps;
    }

    int x;
    int y;
    int phase;
};

/// The angle in whole turns from 0 to 1, to a tenth of a degree, without a branch or a call.
inline double turnsOf(Vec2 direction)
{
    const double slope =
        (std::abs(direction.y) - std::abs(direction.x)) / (std::abs(direction.x) + std::abs(direction.y));
    const double square = slope * slope;
    const double fromDiagonal =
        slope * (0.995354 + square * (-0.288679 + square * 0.079331)) * (std::numbers::inv_pi / 2);
    return 0.5 - std::copysign(0.25 + std::copysign(0.125 - fromDiagonal, direction.x), direction.y);
}

/// Whether a map only turns, scales evenly and, for an area below 0, mirrors.
inline bool keepsAngles(const Transform& map, double area)
{
    const Vec2 skew = map.yAxis - Vec2{-map.xAxis.y, map.xAxis.x} * std::copysign(1.0, area);
    return skew.dot(skew) <= 1e-9;
}

/// Which of a turned variant's decals is nearest to a pose, and where it goes.
struct TurnedPlace {
    TurnedPlace(const Transform& toDevice, int angles)
        : angle(nearestWhole(turnsOf(toDevice.xAxis) * angles)), snapped(toDevice.offset)
    {
        angle = angle == angles ? 0 : angle;
    }
    int number() const { return angle * turnedPhases * turnedPhases + snapped.phase; }

    int angle;
    Snapped<turnedPhases> snapped;
};

} // namespace brickloop
