#include "gamecore/catalog/Describe.h"
#include "gamecore/catalog/behaviours/RouteFollower.h"
#include "gamecore/catalog/triggers/MotionTrigger.h"
#include "gamecore/expression/Sequences.h"
#include "gamecore/sim/TileEdits.h"

namespace brickloop {
namespace {

std::optional<double> shareOfRoute(const Expression& at, const Context& context)
{
    return at.isSet() ? std::optional(at(context)) : std::nullopt;
}

struct FollowRoute : RouteFollower {
    ComputableRef<RefKind::Route> route;
    Expression at;

    void start(Tick& tick, const Context& context) const override
    {
        const Sprite before = tick.sprite(context.self);
        const RoutePlace place = find(context, route(context), shareOfRoute(at, context));
        if (place.route < 0 || of(context, context.self) != this)
            return;
        setOff(tick, context.self, place);
        // One that changes its type on the way keeps its direction.
        const Vec2 ahead = tick.sprite(context.self).heading;
        if (before.born < tick.world.time && !at.isSet() && before.velocity().dot(ahead) * speed(context) < 0)
            steer(tick, context.self, -ahead);
    }

    static BlockInfo describe()
    {
        using T = FollowRoute;
        return describeBlock<T>(
            {.kind = "follow-route",
             .title = localized("Follow a route"),
             .sentence = localized(
                 "Follows a route[ named {route}] at {speed} px/s[, {mode}][, pausing {pause} s at the ends]"),
             .help = localized(
                 "Draw a line with Level > Draw a Route, and place the sprite on it. Nothing stops it. For a lift, "
                 "tag it solid or platform."),
             .keywords =
                 localized("path line curve track rail waypoints moving platform lift elevator patrol wave ping pong")},
            {argument("route", &T::route, "Empty takes the nearest.", {.optional = true}),
             argument("speed", inherited<T>(&T::speed), "Along the route. Below 0 it goes against the arrows.",
                      {.unit = "px/s", .preset = "60"}),
             argument("mode", inherited<T>(&T::mode),
                      "Auto goes round a closed route, and back and forth on an open one. A loop on an open "
                      "route jumps back to its start.",
                      {.choices = {"auto", "once", "loop", "back-and-forth"}}),
             argument("pause", inherited<T>(&T::pause), "How long it waits at each end.", {.unit = "s", .preset = "0"}),
             argument("eases", inherited<T>(&T::eases),
                      "It sets off and arrives gently. The speed is then its average."),
             argument("startsAt", &T::at,
                      "From 0 at the route's first point to 1 at its last. Empty is the nearest point.",
                      {.optional = true})});
    }
};

struct PutOnRoute : Action {
    Targets target;
    ComputableRef<RefKind::Route> route;
    Expression at;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int index : target.find(context)) {
            const Context each = context.withTarget(index);
            const int name = route(each);
            const RoutePlace place = RouteFollower::find(tick.context(index), name, shareOfRoute(at, each));
            if (place.route < 0)
                continue;
            if (const RouteFollower* follower = RouteFollower::of(context, index)) {
                follower->setOff(tick, index, place);
            } else {
                noteTeleport(tick, index);
                tick.sprite(index).jumpTo(
                    pointAlong(tick.program.routes[tick.world.level][place.route], place.distance));
            }
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<PutOnRoute>(
            {.kind = "put-on-route",
             .title = localized("Put on a route"),
             .sentence = localized("put {target} on a route[ named {route}][, at {at} of the way]"),
             .help = localized(
                 "With the behaviour “Follow a route” it goes on from there. Any other sprite is only put there."),
             .keywords = localized("path line track wave send follow switch")},
            {argument("target", &PutOnRoute::target, "Who is put there. After a spawn, try the newest of its type."),
             argument("route", &PutOnRoute::route, "Empty takes the nearest.", {.optional = true, .perTarget = true}),
             argument("at", &PutOnRoute::at,
                      "From 0 at the route's first point to 1 at its last. Empty is the nearest point.",
                      {.preset = "0", .optional = true, .perTarget = true})});
    }
};

struct EndedRoute : MotionTrigger<MotionEvent::EndedRoute> {
    static BlockInfo describe()
    {
        return describeBlock<EndedRoute>(
            {.kind = "route-end",
             .title = localized("Reaches an end of its route"),
             .sentence = localized("reaches an end of its route"),
             .help =
                 localized("At either end, and after each round of a closed route. At the last point of an open one, "
                           "routeProgress is 1."),
             .needsSelf = true,
             .keywords = localized("path arrive finish lap")});
    }
};

RoutePlace routePlaceOfSelf(const Context& context)
{
    const RouteFollower* follower = RouteFollower::of(context, context.self);
    return follower ? follower->placeOf(context) : RoutePlace();
}

double routeProgress(const Context& context, Arguments)
{
    const RoutePlace place = routePlaceOfSelf(context);
    return place.route < 0 ? 0 : place.distance / lengthOf(context.program.routes[context.world.level][place.route]);
}

Datum routeName(const Operands& operands)
{
    const int route = routePlaceOfSelf(operands.context).route;
    return route < 0 ? Datum() : makeText(operands.context, operands.context.level().routes[route].name);
}

} // namespace

void addRouteBlocks(Catalog& catalog)
{
    addBlocks<FollowRoute, PutOnRoute, EndedRoute>(catalog);
    catalog.functions.push_back(
        {.name = "routeProgress",
         .help = localized("Where self is on its route: from 0 at the first point to 1 at the last."),
         .call = routeProgress,
         .needsSelf = true});
    catalog.functions.push_back({.name = "routeName",
                                 .help = localized("The name of the route that self follows; empty if there is none."),
                                 .result = ValueType::Text,
                                 .datumCall = routeName,
                                 .names = RefKind::Route,
                                 .needsSelf = true});
}

} // namespace brickloop
