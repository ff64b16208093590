#include "gamecore/sim/Effects.h"

#include "gamecore/sim/Step.h"

namespace brickloop {

void startEffect(Tick& tick, Effect effect)
{
    World& world = tick.world;
    // Past the limit an effect is dropped, since looks must never stop a game.
    if (std::ssize(world.effects) >= limits::liveEffects)
        return;
    effect.start = world.time;
    const std::uint64_t turn = static_cast<std::uint64_t>(world.ticks) * limits::liveEffects + world.effects.size();
    effect.seed = static_cast<std::uint32_t>(Random(world.seed + turn).bits()) | 1U;
    world.effects.push_back(effect);
}

Effect effectAt(const Tick& tick, int sprite, int drawing)
{
    const Sprite& source = tick.sprite(sprite);
    Effect effect{drawing, source.layer, source.position, source.rotation, source.scale, tick.program.tintOf(source)};
    if (!tick.program.drawings[drawing].takesHit || std::ssize(tick.world.effects) >= limits::liveEffects)
        return effect;
    // Not charged to the budget, since looks must never stop a game. This cap bounds the work instead.
    constexpr std::size_t mostContacts = 4096;
    const std::span contacts(tick.world.contacts);
    for (const Contact& contact : contacts.first(std::min(contacts.size(), mostContacts)))
        if (contact.first == source.id || contact.second == source.id)
            effect.hit += contact.first == source.id ? contact.normal : -contact.normal;
    effect.hit = effect.hit.length() > 1e-6 ? effect.hit.unit() : Vec2();
    return effect;
}

void startExplosion(Tick& tick, int sprite)
{
    if (const int explosion = tick.typeOf(sprite).explosion; explosion >= 0)
        startEffect(tick, effectAt(tick, sprite, explosion));
}

void playCue(Tick& tick, const Cue& cue)
{
    constexpr double shakeSeconds = 0.3;
    if (!cue.sound.empty())
        tick.playSound(indexByName(tick.program.game.sounds, cue.sound));
    tick.events.freeze = std::max(tick.events.freeze, cue.freeze);
    Camera& camera = tick.world.camera;
    if (const double now = tick.world.time; cue.shake > camera.shakeAt(now)) {
        camera.shakeStrength = cue.shake;
        camera.shakeStart = now;
        camera.shakeEnd = now + shakeSeconds;
    }
}

void endEffects(Tick& tick)
{
    World& world = tick.world;
    const auto hasEnded = [&](const auto& entry) { return tick.hasPassed(entry.second.start + entry.second.seconds); };
    std::erase_if(world.flashes, hasEnded);
    std::erase_if(world.crossfades, hasEnded);
    std::erase_if(world.shatters, [&](const Shatter& each) { return tick.hasPassed(each.start + Shatter::seconds); });
    std::erase_if(world.effects, [&](const Effect& effect) {
        return tick.hasPassed(effect.start + tick.program.drawings[effect.drawing].effectSeconds);
    });
    if (world.transitionFrom && isTransitionOver(tick.program.game, world.ticks - world.transitionFrom->ticks - 1))
        world.transitionFrom.reset();
}

bool isTransitionOver(const Game& game, double ticks)
{
    return ticks * tickSeconds >= game.transitionSeconds;
}

std::shared_ptr<const World> snapshotForTransition(const Game& game, const World& world)
{
    if (game.transition == Game::Transition::Cut || world.ticks == 0)
        return nullptr;
    // A level that passes straight on, or is left while the old one still shows, was never seen.
    if (world.transitionFrom && !isTransitionOver(game, 2.0 * (world.ticks - world.transitionFrom->ticks)))
        return world.transitionFrom;
    auto copy = std::make_shared<World>(world);
    copy->transitionFrom.reset();
    copy->undoHistory.reset();
    copy->memory.reset();
    return copy;
}

} // namespace brickloop
