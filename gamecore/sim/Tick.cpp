#include "gamecore/sim/Tick.h"

#include "gamecore/sim/grid/GridState.h"
#include "gamecore/sim/motion/CharacterState.h"

namespace brickloop {

bool Tick::reached(double time) const
{
    return hasPassed(time) && world.time - seconds + clockSlack < time;
}

void Tick::addSlots(int index)
{
    const CompiledType& type = typeOf(index);
    spend(type.slotSteps);
    if (world.slots.size() + type.startingSlots.size() > limits::spriteSlots)
        throw Fault(localized("Sprites can have at most {} variables in all.", limits::spriteSlots));
    sprite(index).firstSlot = static_cast<int>(world.slots.size());
    world.slots.insert(world.slots.end(), type.startingSlots.begin(), type.startingSlots.end());
}

void Tick::addPose()
{
    const int index = world.indexOf(trace->detail.sprite);
    if (index < 0)
        return;
    const Sprite& now = sprite(index);
    std::vector<Trace::Pose>& poses = trace->poses;
    Trace::Pose pose{
        poses.empty() ? nullptr : poses.back().cause, now.position, now.rotation, now.heading, now.speed, now.shift};
    if (!poses.empty() && pose == poses.back())
        return;
    // The movement phase is one change, though other sprites' behaviours may run in the middle of it.
    if (poses.size() > 1 && !pose.cause && !m_cause)
        poses.pop_back();
    pose.cause = m_cause;
    poses.push_back(pose);
}

int Tick::create(int type, int layer, Vec2 position, int creator)
{
    if (world.spriteCount() >= limits::liveSprites)
        throw Fault(localized("A game can have at most {} sprites at once.", limits::liveSprites));
    spend(20);
    Sprite created{.id = ++world.lastId,
                   .creator = creator >= 0 ? sprite(creator).id : 0,
                   .type = type,
                   .drawing = program.types[type].drawing,
                   .layer = layer,
                   .born = world.time,
                   .player = creator >= 0 ? sprite(creator).player : 1};
    created.jumpTo(position);
    const int index = world.spriteCount();
    world.sprites.push_back(created);
    addSlots(index);
    ++world.counts[type];
    if (trace)
        trace->births.push_back({created.id, type, world.level});
    raise({Signal::Kind::Created, index, creator});
    return index;
}

void Tick::start(int index)
{
    for (const Located<Behaviour>& behaviour : typeOf(index).behaviours)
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
    throw Fault(localized("The level has no sprite layer to put this on."));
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
    const CompiledType& before = program.types[changed.type];
    const CompiledType& after = program.types[type];
    --world.counts[changed.type];
    ++world.counts[type];
    world.formerTypes.try_emplace(changed.id, std::exchange(changed.type, type));

    const int oldSlots = changed.firstSlot;
    addSlots(index);
    hasUnusedSlots = true;
    keepGridState(*this, index, before, oldSlots);
    keepCharacterState(*this, index, before, oldSlots);
    spend(std::ssize(before.slotOf));
    for (int variable = 0; variable < std::ssize(before.slotOf); ++variable) {
        const int from = before.slotOf[variable];
        const int to = after.slotOf[variable];
        if (from >= 0 && to >= 0)
            world.slot(index, to) = world.slots[oldSlots + from];
        else if (to >= 0)
            world.undeclared.erase({changed.id, variable});
        else if (from >= 0 && world.slots[oldSlots + from] != Datum())
            world.undeclared[{changed.id, variable}] = world.slots[oldSlots + from];
    }

    for (auto state = world.triggerState.lower_bound({changed.id, 0});
         state != world.triggerState.end() && state->first.first == changed.id;) {
        spend(2);
        state = program.selects(program.ruleFamilies[state->first.second], type) ? std::next(state)
                                                                                 : world.triggerState.erase(state);
    }

    if (changed.drawing != after.drawing)
        changed.playback = {};
    changed.drawing = after.drawing;
    changed.isTinted = false;
    start(index);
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

void Tick::centerCamera(Vec2 center)
{
    const Vec2 view = program.game.viewSize();
    // A zoomed view can go further by what it leaves out on each side.
    const Vec2 margin = (view - view / world.camera.zoom) / 2;
    const Vec2 room = program.game.levels[world.level]->bounds().size() - view;
    const auto within = [](double wanted, double most, double more) {
        return most + 2 * more < 0 ? most / 2 : std::max(-more, std::min(wanted, most + more));
    };
    world.camera.position = {within(center.x - view.x / 2, room.x, margin.x),
                             within(center.y - view.y / 2, room.y, margin.y)};
}

void Tick::raise(const Signal& signal)
{
    const bool explodes = signal.kind == Signal::Kind::Destroyed && typeOf(signal.sprite).explosion >= 0;
    if (program.rulesFor(signal.kind).empty() && signal.kind != Signal::Kind::WaitOver && !explodes)
        return;
    if (std::ssize(signalQueue) >= limits::signalsPerTick)
        throw Fault(localized("Rules set each other off more than {} times in one tick.", limits::signalsPerTick));
    signalQueue.push_back(signal);
}

} // namespace brickloop
