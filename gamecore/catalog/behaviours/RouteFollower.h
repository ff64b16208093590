#pragma once

#include "gamecore/catalog/Catalog.h"
#include "gamecore/sim/Routes.h"
#include "gamecore/sim/Tick.h"
#include "gamecore/sim/motion/Locomotion.h"

namespace brickloop {

/// Takes a sprite along a route of the level, by its velocity, so that what it carries and hits knows how it moves.
struct RouteFollower : Locomotion {
    enum class Mode { Auto, Once, Loop, BackAndForth };

    Expression speed;
    Mode mode = Mode::Auto;
    Expression pause;
    bool eases = false;

    /// Null unless the sprite's type follows routes.
    static const RouteFollower* of(const Context& context, int sprite);
    /// A place on the route with that name or, for -1, on the nearest route. It lies at `share` of the length, or else
    /// nearest to `self`. Throws Fault when the level has no route of that name.
    static RoutePlace find(const Context& context, int name, std::optional<double> share);

    RoutePlace placeOf(const Context& context) const;
    /// Puts the sprite at that place, heading for the route's last point.
    void setOff(Tick& tick, int sprite, RoutePlace place) const;

    void prepare(Body& body) override;
    void beforeMovement(Tick& tick, const Context& context) const override;
    void steer(Tick& tick, int sprite, Vec2 way) const override;
    Vec2 wayOf(const Context& context) const override;

private:
    struct State;

    State load(const Context& context) const;
    void save(Tick& tick, int sprite, const State& state) const;
    double distanceOf(const CompiledRoute& route, double run) const;
    double runOf(const CompiledRoute& route, double distance) const;
    void advance(Tick& tick, const Context& context, const CompiledRoute& route, State& state) const;

    int m_firstSlot = 0;
};

} // namespace brickloop
