#pragma once

#include "gamecore/sim/Program.h"

namespace brickloop {

/// Cuts curves into stretches that stay within a twentieth of a pixel of them. Only the first subpath counts. A path
/// with no length gives no points; the other functions here need points.
CompiledRoute flattenRoute(const Path& path);

inline double lengthOf(const CompiledRoute& route)
{
    return route.distances.empty() ? 0 : route.distances.back();
}

/// A share beyond 0 to 1 goes on round a closed route, and stops at the end of an open one.
inline double distanceAtShare(const CompiledRoute& route, double share)
{
    return lengthOf(route) * (route.isClosed ? share - std::floor(share) : std::clamp(share, 0.0, 1.0));
}

Vec2 pointAlong(const CompiledRoute& route, double distance);
/// A unit vector that points towards the route's last point.
Vec2 tangentAlong(const CompiledRoute& route, double distance);

struct RoutePlace {
    /// Among the level's routes, or -1.
    int route = -1;
    /// From the route's first point.
    double distance = 0;
};

/// How far along the route its nearest point lies. Of several, the first.
double nearestAlong(const CompiledRoute& route, Vec2 point);
/// `routes` are the level's, flattened. Adds the number of routes and points that it looked at to `work`.
RoutePlace nearestRoute(const Level& level, std::span<const CompiledRoute> routes, Vec2 point, std::int64_t& work);

} // namespace brickloop
