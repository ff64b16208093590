#include "gamecore/catalog/behaviours/RouteFollower.h"

#include "gamecore/sim/MotionEvent.h"
#include "gamecore/sim/StateSlots.h"

namespace brickloop {

/// One state slot each.
struct RouteFollower::State {
    /// Its index in the level plus one, or 0 for none.
    double route = 0;
    /// How far along it would be without easing.
    double run = 0;
    /// 1 or -1: towards the last point, or the first, while the speed is positive.
    double sense = 0;
    /// 1 or -1: the direction in which it actually moves, or last moved.
    double way = 0;
    /// Seconds left of a pause. Below 0, it is time left over from arriving within a tick, which keeps periods exact.
    double wait = 0;
    double isStopped = 0;
};

const RouteFollower* RouteFollower::of(const Context& context, int sprite)
{
    if (sprite < 0)
        return nullptr;
    const Body& body = context.program.types[context.world.sprites[sprite].type].body;
    return body.motionKind == MotionKind::Route ? static_cast<const RouteFollower*>(body.locomotion) : nullptr;
}

RoutePlace RouteFollower::find(const Context& context, int name, std::optional<double> share)
{
    const std::vector<CompiledRoute>& routes = context.program.routes[context.world.level];
    RoutePlace place;
    std::int64_t work = 0;
    if (name < 0) {
        place = nearestRoute(context.level(), routes, context.center(), work);
    } else {
        const auto found = std::ranges::find(routes, name, &CompiledRoute::name);
        if (found == routes.end() || found->points.empty())
            throw Fault(localized("This level has no route “{}”. Draw one of that name, or choose another.",
                                  context.program.game.declared(RefKind::Route).at(name)));
        place = {static_cast<int>(found - routes.begin()), share ? 0 : nearestAlong(*found, context.center())};
        work = place.route + (share ? 0 : std::ssize(found->points));
    }
    context.spend(work);
    if (share && place.route >= 0)
        place.distance = distanceAtShare(routes[place.route], *share);
    return place;
}

RouteFollower::State RouteFollower::load(const Context& context) const
{
    const int first = context.program.types[context.world.sprites[context.self].type].variableCount + m_firstSlot;
    return readSlots<State>(&context.world.slot(context.self, first));
}

void RouteFollower::save(Tick& tick, int sprite, const State& state) const
{
    const int first = tick.program.types[tick.sprite(sprite).type].variableCount + m_firstSlot;
    writeSlots(&tick.world.slot(sprite, first), state);
}

double RouteFollower::distanceOf(const CompiledRoute& route, double run) const
{
    const double length = lengthOf(route);
    return eases && run > 0 && run < length ? length * (1 - cosDegrees(180 * run / length)) / 2 : run;
}

double RouteFollower::runOf(const CompiledRoute& route, double distance) const
{
    const double length = lengthOf(route);
    if (!eases || distance <= 0 || distance >= length)
        return distance;
    return length * atan2Degrees(std::sqrt(distance * (length - distance)), length / 2 - distance) / 180;
}

RoutePlace RouteFollower::placeOf(const Context& context) const
{
    const State state = load(context);
    const int route = static_cast<int>(state.route) - 1;
    return {route, route < 0 ? 0 : distanceOf(context.program.routes[context.world.level][route], state.run)};
}

void RouteFollower::setOff(Tick& tick, int sprite, RoutePlace place) const
{
    const CompiledRoute& route = tick.program.routes[tick.world.level][place.route];
    save(tick, sprite, {.route = place.route + 1.0, .run = runOf(route, place.distance), .sense = 1, .way = 1});
    tick.sprite(sprite).jumpTo(pointAlong(route, place.distance));
    tick.sprite(sprite).heading = tangentAlong(route, place.distance);
}

void RouteFollower::prepare(Body& body)
{
    body.motionKind = MotionKind::Route;
    body.locomotion = this;
    m_firstSlot = body.motionSlot = body.stateSlots;
    body.stateSlots += boost::pfr::tuple_size_v<State>;
}

void RouteFollower::beforeMovement(Tick& tick, const Context& context) const
{
    State state = load(context);
    // Of two such behaviours, the last counts.
    if (state.route == 0 || of(context, context.self) != this)
        return;
    constexpr double rounding = 1e-3;
    const CompiledRoute& route = tick.program.routes[tick.world.level][static_cast<std::size_t>(state.route) - 1];
    Sprite& sprite = tick.sprite(context.self);
    tick.spend(20);
    // Something has put it elsewhere, so it goes on from there.
    if ((pointAlong(route, distanceOf(route, state.run)) - sprite.position).length() > rounding) {
        tick.spend(std::ssize(route.points));
        state.run = runOf(route, nearestAlong(route, sprite.position));
        sprite.jumpTo(pointAlong(route, distanceOf(route, state.run)));
    }
    sprite.speed = 0;
    sprite.shift = pointAlong(route, distanceOf(route, state.run)) - sprite.position;
    if (state.isStopped == 0)
        advance(tick, context, route, state);
    save(tick, context.self, state);
}

void RouteFollower::advance(Tick& tick, const Context& context, const CompiledRoute& route, State& state) const
{
    const double seconds = tick.seconds - state.wait;
    state.wait = std::max(0.0, -seconds);
    const double pace = bounded(speed(context));
    if (seconds <= Tick::clockSlack || pace == 0)
        return;

    Sprite& sprite = tick.sprite(context.self);
    const double length = lengthOf(route);
    const bool loops = mode == Mode::Loop || (mode == Mode::Auto && route.isClosed);
    state.way = pace > 0 ? state.sense : -state.sense;
    const auto goal = [&] { return state.way > 0 ? length : 0; };
    if (state.run == goal()) {
        if (mode == Mode::Once)
            return;
        if (loops) {
            state.run = length - state.run;
            sprite.jumpTo(pointAlong(route, state.run));
            sprite.shift = {};
        } else {
            state.sense = -state.sense;
            state.way = -state.way;
        }
    }

    const Vec2 from = pointAlong(route, distanceOf(route, state.run));
    const double beyond = std::abs(pace) * seconds - std::abs(goal() - state.run);
    if (beyond < -std::abs(pace) * Tick::clockSlack) {
        state.run += state.way * std::abs(pace) * seconds;
    } else {
        tick.raiseMotion(MotionEvent::EndedRoute, context.self);
        const double rest = std::max(0.0, pause(context));
        const double over = std::max(0.0, beyond);
        if (loops && route.isClosed && rest == 0) {
            state.run = length - goal() + state.way * std::fmod(over, length);
        } else {
            state.run = goal();
            state.wait = rest - std::min(over / std::abs(pace), tick.seconds);
        }
    }
    sprite.setVelocity((pointAlong(route, distanceOf(route, state.run)) - from) / tick.seconds);
}

void RouteFollower::steer(Tick& tick, int sprite, Vec2 way) const
{
    const Context context = tick.context(sprite);
    State state = load(context);
    state.isStopped = way == Vec2() ? 1 : 0;
    if (way.dot(wayOf(context)) < 0) {
        state.sense = -state.sense;
        state.way = -state.way;
    }
    save(tick, sprite, state);
}

Vec2 RouteFollower::wayOf(const Context& context) const
{
    const RoutePlace place = placeOf(context);
    if (place.route < 0)
        return {};
    const Vec2 ahead =
        tangentAlong(context.program.routes[context.world.level][place.route], place.distance) * load(context).way;
    const auto sign = [](double part) { return std::abs(part) < 1e-9 ? 0 : std::copysign(1.0, part); };
    return {sign(ahead.x), sign(ahead.y)};
}

} // namespace brickloop
