#include "gamecore/sim/World.h"

#include "gamecore/base/Hash.h"
#include "gamecore/expression/Expression.h"

namespace brickloop {

double bounded(double number)
{
    if (std::isnan(number) || std::abs(number) > limits::magnitude)
        throw Fault(fmt::format("A position, speed or size went beyond {:.0f}.", limits::magnitude));
    return number;
}

void Sprite::setVelocity(Vec2 velocity)
{
    speed = bounded(velocity.length());
    if (speed > 0)
        heading = velocity / speed;
}

void Sprite::setSpeed(double value)
{
    speed = std::abs(bounded(value));
    if (value < 0)
        heading = -heading;
}

void Sprite::jumpTo(Vec2 place)
{
    position = previousPosition = {bounded(place.x), bounded(place.y)};
}

int World::indexOf(SpriteId id) const
{
    const auto found = std::ranges::lower_bound(sprites, id, {}, &Sprite::id);
    return found != sprites.end() && found->id == id ? static_cast<int>(found - sprites.begin()) : -1;
}

std::optional<Vec2> World::pointer() const
{
    return input.pointer ? std::optional(*input.pointer + camera.position) : std::nullopt;
}

std::string World::hash() const
{
    Hash hash;
    const auto addPoints = [&](const auto&... points) { (hash.addAll(points.x, points.y), ...); };
    hash.addAll(ticks, level, time, static_cast<int>(outcome), fault, random.state(), lastId);
    hash.addAll(input.held, input.pointerDown, input.pointer.has_value(), camera.shakeStrength, camera.shakeStart,
                camera.shakeEnd);
    addPoints(input.pointer.value_or(Vec2()), camera.position, camera.previousPosition);
    hash.addAll(sprites.size(), effects.size(), timers.size(), contacts.size());
    for (const auto* numbers : {&variables, &slots})
        for (const double number : *numbers)
            hash.add(number);
    for (const Sprite& sprite : sprites) {
        hash.addAll(sprite.id, sprite.creator, sprite.type, sprite.drawing, sprite.layer, sprite.rotation,
                    sprite.opacity, sprite.speed, sprite.previousRotation, sprite.born, sprite.storyboard,
                    sprite.storyboardStart, sprite.sidesTouched, sprite.inView, sprite.alive);
        addPoints(sprite.position, sprite.scale, sprite.heading, sprite.shift, sprite.previousPosition);
    }
    for (const Effect& effect : effects) {
        hash.addAll(effect.drawing, effect.layer, effect.rotation, effect.start, effect.tint.red, effect.tint.green,
                    effect.tint.blue, effect.tint.alpha);
        addPoints(effect.position, effect.scale);
    }
    for (const Timer& timer : timers)
        hash.addAll(timer.owner, timer.name, timer.due);
    for (const Contact& contact : contacts)
        hash.addAll(contact.first, contact.second);
    return hash.hex();
}

} // namespace brickloop
