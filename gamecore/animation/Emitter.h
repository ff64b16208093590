#pragma once

#include "gamecore/animation/Ramp.h"
#include "gamecore/base/Shared.h"

namespace brickloop {

/// The settings of a part that throws particles. A particle keeps those that held when it was born.
struct Emitter {
    enum class Look { Glow, Disc, Square, Pixel, Puff, Star, Bolt, Drawing, Shards };
    enum class Area { Point, Ellipse, Ring, Box };

    static constexpr double longestLife = 10;

    Look particle = Look::Glow;
    std::string drawing;
    int burst = 0;
    double rate = 0;
    Area shape = Area::Point;
    double direction = -90;
    double spread = 360;
    double speed = 100;
    double speedVariation = 0.5;
    double gravity = 0;
    double drag = 0;
    double push = 0;
    double spin = 0;
    double stretch = 0;
    double life = 1;
    double lifeVariation = 0.3;
    double size = 8;
    double sizeVariation = 0.3;
    Curve sizeCurve{{{0, 1}}};
    Curve opacityCurve{{{0, 1}, {1, 0}}};
    Gradient colors{{{0, {}}}};
    bool mixesColors = false;
    bool follows = false;
    int seed = 1;

    bool showsDrawing() const { return particle == Look::Drawing || particle == Look::Shards; }
    /// The names of the looks, in their order.
    static const Names& looks();
    /// One instance with the default settings, shared by every part that has not changed them.
    static const Shared<Emitter>& defaults();
    static const Schema<Emitter>& schema();
    bool operator==(const Emitter&) const = default;
};

/// Motion under linear drag after some time, in closed form, for a starting speed of 1 and a gravity of 1.
struct DragMotion {
    DragMotion(double drag, double seconds);

    /// The distance due to the starting speed. It also equals the speed gained from gravity.
    double travel;
    /// The distance due to gravity.
    double fall;
    /// What is left of the starting speed.
    double speed;
};

} // namespace brickloop
