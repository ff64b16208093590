#include "gamecore/sim/Tick.h"

#include "gamecore/sim/SpriteValues.h"

namespace brickloop {

namespace {

/// Sums of sixtieths fall a little short of whole seconds.
constexpr double clockSlack = 1e-7;

} // namespace

void throwOverworked()
{
    throw Fault(
        fmt::format("Rules, searches and collisions took more than {} steps in one tick.", limits::stepsPerTick));
}

bool Tick::hasPassed(double time) const
{
    return world.time + clockSlack >= time;
}

bool Tick::reached(double time) const
{
    return hasPassed(time) && world.time - seconds + clockSlack < time;
}

int Tick::create(int type, int layer, Vec2 position, int creator)
{
    if (world.spriteCount() >= limits::liveSprites)
        throw Fault(fmt::format("A game can have at most {} sprites at once.", limits::liveSprites));
    spend(20 + world.slotsPerSprite);
    Sprite created{.id = ++world.lastId,
                   .creator = creator >= 0 ? sprite(creator).id : 0,
                   .type = type,
                   .drawing = program.types[type].drawing,
                   .layer = layer,
                   .born = world.time};
    created.jumpTo(position);
    const int index = world.spriteCount();
    world.sprites.push_back(created);
    world.slots.resize(world.slots.size() + world.slotsPerSprite);
    for (const auto& [slot, value] : program.types[type].variables)
        world.slot(index, slot) = value;
    ++world.counts[type];
    if (trace)
        trace->births.push_back({created.id, type, world.level});
    raise({Signal::Kind::Created, index, creator});
    return index;
}

void Tick::start(int index)
{
    for (const Located<Behaviour>& behaviour : program.types[sprite(index).type].behaviours)
        at(behaviour.where, [&] { behaviour.block->start(*this, context(index)); });
    Sprite& started = sprite(index);
    if (started.born == world.time)
        started.previousRotation = started.rotation;
    started.inView = context().boundsOf(started).meets(context().viewOf(started));
}

int Tick::layerNear(int index) const
{
    if (index >= 0)
        return sprite(index).layer;
    const std::vector<Layer>& layers = program.game.levels[world.level]->layers;
    for (int layer = static_cast<int>(layers.size()) - 1; layer >= 0; --layer)
        if (layers[layer].kind == Layer::Kind::Sprites)
            return layer;
    throw Fault("The level has no sprite layer to put this on.");
}

void Tick::destroy(int index)
{
    Sprite& doomed = sprite(index);
    if (!doomed.alive)
        return;
    doomed.alive = false;
    --world.counts[doomed.type];
    if (trace)
        trace->deaths.push_back({doomed.id, doomed.type, doomed.position, false, m_cause});
    raise({Signal::Kind::Destroyed, index});
}

void Tick::changeType(int index, int type)
{
    Sprite& changed = sprite(index);
    if (!changed.alive || changed.type == type)
        return;
    spend(std::ssize(program.types[type].variables) * std::ssize(program.types[changed.type].variables));
    const CompiledType& before = program.types[changed.type];
    const CompiledType& after = program.types[type];
    for (const auto& [slot, value] : after.variables)
        if (std::ranges::find(before.variables, slot, &std::pair<int, double>::first) == before.variables.end())
            world.slot(index, slot) = value;
    for (int slot = 0; slot < after.body.stateSlots; ++slot)
        state(index, slot) = 0;
    --world.counts[changed.type];
    ++world.counts[type];
    changed.type = type;
    if (changed.drawing != after.drawing)
        changed.storyboard = -1;
    changed.drawing = after.drawing;
    start(index);
}

void Tick::setVariable(int variable, double number)
{
    if (!std::isfinite(number))
        throw Fault("A variable grew too large.");
    const double before = std::exchange(world.variables[variable], number);
    if (trace && before != number)
        trace->changes.push_back({0, variable, before, number, m_cause});
}

void Tick::setSpriteValue(int index, int value, double number)
{
    const double before = trace ? readSpriteValue(context(), index, value) : 0;
    writeSpriteValue(world, index, value, number);
    if (const double after = trace ? readSpriteValue(context(), index, value) : 0; after != before)
        trace->changes.push_back({sprite(index).id, value, before, after, m_cause});
}

void Tick::goToLevel(int level)
{
    nextLevel = level;
    nextLevelCause = m_cause;
}

void Tick::playSound(int sound)
{
    spend(std::ssize(events.sounds) / 8);
    if (sound >= 0 && std::ranges::find(events.sounds, sound) == events.sounds.end())
        events.sounds.push_back(sound);
}

void Tick::addEffect(const Effect& effect)
{
    // Effects are only for show, so a flood of them is thinned rather than made a fault.
    if (std::ssize(world.effects) < limits::liveEffects)
        world.effects.push_back(effect);
}

void Tick::centerCamera(Vec2 center)
{
    const Vec2 view = program.game.viewSize();
    const Vec2 room = program.game.levels[world.level]->bounds().size() - view;
    const auto within = [](double wanted, double most) { return most < 0 ? most / 2 : std::clamp(wanted, 0.0, most); };
    world.camera.position = {within(center.x - view.x / 2, room.x), within(center.y - view.y / 2, room.y)};
}

void Tick::raise(const Signal& signal)
{
    if (program.rulesFor(signal.kind).empty())
        return;
    if (std::ssize(signalQueue) >= limits::signalsPerTick)
        throw Fault(fmt::format("Rules set each other off more than {} times in one tick.", limits::signalsPerTick));
    signalQueue.push_back(signal);
}

} // namespace brickloop
