#include "gamecore/sim/Tweens.h"

#include "gamecore/animation/Storyboard.h"
#include "gamecore/sim/SpriteValues.h"

#include <set>

namespace brickloop {
namespace {

double valueNow(const Tween& tween, const Tick& tick)
{
    if (tick.hasPassed(tween.start + tween.seconds))
        return tween.to;
    const Keyframe curve{.easing = tween.easing, .mode = tween.mode};
    return tween.from + (tween.to - tween.from) * curve.progress((tick.world.time - tween.start) / tween.seconds);
}

/// The coordinate that the address means, or null when it is no position.
double Vec2::* axisAt(const Tick& tick, const Address& address)
{
    const int meant =
        address.sprite < 0 ? -1 : resolveProperty(tick.program, tick.sprite(address.sprite), address.value);
    return meant == property::x ? &Vec2::x : meant == property::y ? &Vec2::y : nullptr;
}

} // namespace

void startTween(Tick& tick, Address address, Tween tween)
{
    if (tick.world.tweens.size() >= limits::pending)
        throw Fault(localized("At most {} tweens can be under way at once.", limits::pending));
    tick.spend(40);
    const auto [entry, isNew] = tick.world.tweens.try_emplace({tick.world.idOf(address.sprite), address.value});
    Tween& running = entry->second;
    // Restarting in every tick would keep the value at its start, so a repeated request only updates the goal.
    if (!isNew && running.cause == tween.cause) {
        const bool isAngle = address.sprite >= 0 && address.value == property::rotation;
        if (std::abs(isAngle ? wrapDegrees(running.to - tween.to) : running.to - tween.to) < 1e-9)
            return;
        if (tick.world.ticks - running.goalTick == 1) {
            running.to += isAngle ? wrapDegrees(tween.to - running.to) : tween.to - running.to;
            running.goalTick = tick.world.ticks;
            return;
        }
    }
    tween.goalTick = tick.world.ticks;
    tween.from = address.read(tick.context()).number();
    tween.start = tick.world.time;
    running = tween;
}

void stopTweens(Tick& tick, int sprite, int name)
{
    const SpriteId owner = tick.world.idOf(sprite);
    auto& tweens = tick.world.tweens;
    for (auto each = tweens.lower_bound({owner, Address::cameraZoom});
         each != tweens.end() && each->first.first == owner;) {
        tick.spend(10);
        each = name < 0 || each->second.name == name ? tweens.erase(each) : std::next(each);
    }
}

void advanceTweens(Tick& tick)
{
    for (auto& entry : tick.world.tweens) {
        const Address address{tick.world.indexOf(entry.first.first), entry.first.second};
        tick.at(tick.program.places[entry.second.cause], [&] {
            tick.spend(40);
            const double value = valueNow(entry.second, tick);
            if (const auto axis = axisAt(tick, address)) {
                Sprite& sprite = tick.sprite(address.sprite);
                Vec2 velocity = sprite.velocity();
                if (std::exchange(velocity.*axis, 0) != 0)
                    sprite.setVelocity(velocity);
                entry.second.beforeMovement = sprite.previousPosition.*axis;
                sprite.shift.*axis = bounded(value) - sprite.position.*axis;
            } else {
                address.write(tick, value);
            }
        });
    }
}

void finishTweens(Tick& tick)
{
    std::set<std::pair<int, int>> announced;
    auto& tweens = tick.world.tweens;
    for (auto each = tweens.begin(); each != tweens.end();) {
        Tween& tween = each->second;
        const Address address{tick.world.indexOf(each->first.first), each->first.second};
        const auto axis = axisAt(tick, address);
        // When a sprite wraps at an edge, both ends of its tween move with it.
        const double wrapped = axis ? tick.sprite(address.sprite).previousPosition.*axis - tween.beforeMovement : 0;
        tween.from += wrapped;
        tween.to += wrapped;
        if (!tick.hasPassed(tween.start + tween.seconds)) {
            ++each;
            continue;
        }
        // The sum of a position and a shift can miss by a rounding error, and rules test for `=`.
        if (axis && std::abs(tick.sprite(address.sprite).position.*axis - tween.to) < 1e-7)
            tick.sprite(address.sprite).position.*axis = tween.to;
        if (announced.emplace(address.sprite, tween.cause).second)
            tick.raise({Signal::Kind::TweenFinished, address.sprite, -1, tween.name});
        each = tweens.erase(each);
    }
}

} // namespace brickloop
