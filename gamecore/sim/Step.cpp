#include "gamecore/sim/Step.h"

#include "gamecore/collision/Sweep.h"
#include "gamecore/sim/Movement.h"
#include "gamecore/sim/Rules.h"

#include <numeric>

namespace brickloop {

namespace {

/// Lets a phase skip its walk over all sprites when none has anything to do in it.
template <class Test> bool anyTypeInPlay(const Tick& tick, const Test& test)
{
    for (std::size_t type = 0; type < tick.world.counts.size(); ++type)
        if (tick.world.counts[type] > 0 && test(tick.program.types[type]))
            return true;
    return false;
}

/// The clickable sprite in front at a point of the view, or -1.
int spriteUnder(const Tick& tick, Vec2 point)
{
    const Context context = tick.context();
    const auto order = [&](int index) {
        const Sprite& sprite = tick.sprite(index);
        return std::pair(sprite.layer, tick.program.game.types[sprite.type]->depth);
    };
    int front = -1;
    for (int index = 0; index < tick.world.spriteCount(); ++index) {
        const Sprite& sprite = tick.sprite(index);
        if (!tick.program.types[sprite.type].body.isClickable || (front >= 0 && order(index) < order(front)))
            continue;
        const Vec2 place = point + context.viewOf(sprite).topLeft();
        const std::vector<Convex> pieces = context.piecesOf(sprite);
        if (pieces.empty() ? context.boundsOf(sprite).contains(place)
                           : separation(std::array{Convex::circle(place, 0)}, pieces, {}).distance <= 0)
            front = index;
    }
    return front;
}

void readInput(Tick& tick, const Input& input)
{
    tick.world.input = input;
    for (int index = 0; index < std::ssize(tick.program.game.inputs); ++index) {
        const bool isHeld = input.holds(index);
        if (isHeld != tick.previousInput.holds(index))
            tick.raise({.kind = isHeld ? Signal::Kind::InputPressed : Signal::Kind::InputReleased, .detail = index});
        if (isHeld)
            tick.raise({.kind = Signal::Kind::InputHeld, .detail = index});
    }
    if (input.pointer && input.pointerDown && !tick.previousInput.pointerDown)
        if (const int clicked = spriteUnder(tick, *input.pointer); clicked >= 0)
            tick.raise({Signal::Kind::Clicked, clicked});
}

void playCues(Tick& tick, const Storyboard& storyboard, double start)
{
    // Each cue asks for the length of the storyboard.
    tick.spend(std::ssize(storyboard.cues) * (std::ssize(storyboard.cues) + std::ssize(storyboard.tracks)));
    const double now = tick.world.time - start;
    for (const std::string& sound : storyboard.soundsDue(now - tick.seconds, now))
        tick.playSound(indexByName(tick.program.game.sounds, sound));
}

/// An effect plays once, so the first cue of a second pass must not sound as it ends.
void playEffectCues(Tick& tick, const Storyboard& storyboard, double start)
{
    if (storyboard.cues.empty())
        return;
    if (!storyboard.timing.forever) {
        playCues(tick, storyboard, start);
        return;
    }
    const Timing& timing = storyboard.timing;
    const Timing once{.begin = timing.begin,
                      .duration = storyboard.passLength(),
                      .speed = timing.speed,
                      .acceleration = timing.acceleration,
                      .deceleration = timing.deceleration};
    playCues(tick, {.timing = once, .cues = storyboard.cues}, start);
}

void advanceStoryboards(Tick& tick)
{
    const bool isFinishHeard = !tick.program.rulesFor(Signal::Kind::StoryboardFinished).empty();
    for (int index = 0, count = tick.hasStoryboards ? tick.world.spriteCount() : 0; index < count; ++index) {
        const Sprite& sprite = tick.sprite(index);
        if (sprite.storyboard < 0 && tick.program.types[sprite.type].storyboard < 0)
            continue;
        for (const auto& [playing, start] :
             {std::pair(tick.program.idleStoryboard(sprite.type, sprite.drawing), sprite.born),
              std::pair(sprite.storyboard, sprite.storyboardStart)}) {
            if (playing < 0)
                continue;
            const Storyboard& storyboard = tick.program.game.drawings[sprite.drawing]->storyboards[playing];
            tick.spend(isFinishHeard ? 2 * std::ssize(storyboard.tracks) : 0);
            playCues(tick, storyboard, start);
            if (isFinishHeard && !storyboard.isEndless() &&
                tick.reached(start + std::max(storyboard.playingSeconds(), tick.seconds)))
                tick.raise({Signal::Kind::StoryboardFinished, index, -1, indexOf(tick.program.texts, storyboard.name)});
        }
    }
    const auto storyboardOf = [&](const Effect& effect) -> const Storyboard& {
        return tick.program.game.drawings[effect.drawing]->storyboards.front();
    };
    for (const Effect& effect : tick.world.effects) {
        tick.spend(2 * std::ssize(storyboardOf(effect).tracks));
        playEffectCues(tick, storyboardOf(effect), effect.start);
    }
    std::erase_if(tick.world.effects, [&](const Effect& effect) {
        return tick.hasPassed(effect.start + storyboardOf(effect).playingSeconds());
    });
}

void runTimers(Tick& tick)
{
    World& world = tick.world;
    world.time += tick.seconds;
    for (const Timer& timer : world.timers)
        if (tick.hasPassed(timer.due))
            tick.raise({Signal::Kind::Timer, world.indexOf(timer.owner), -1, timer.name});
    std::erase_if(world.timers, [&](const Timer& timer) { return tick.hasPassed(timer.due); });
    advanceStoryboards(tick);
}

void runBehaviours(Tick& tick, std::vector<Located<Behaviour>> CompiledType::* list,
                   void (Behaviour::*phase)(Tick&, const Context&) const)
{
    if (!anyTypeInPlay(tick, [&](const CompiledType& type) { return !(type.*list).empty(); }))
        return;
    // What a behaviour spawns first behaves in the next phase.
    const int count = tick.world.spriteCount();
    Context context = tick.context();
    for (int index = 0; index < count; ++index) {
        context.self = index;
        for (const Located<Behaviour>& behaviour : tick.program.types[tick.sprite(index).type].*list)
            if (tick.sprite(index).alive)
                tick.at(behaviour.where, [&] { (*behaviour.block.*phase)(tick, context); });
    }
}

void raiseLeftView(Tick& tick)
{
    if (!anyTypeInPlay(tick, [](const CompiledType& type) { return type.body.watchesView; }))
        return;
    const Context context = tick.context();
    for (int index = 0; index < tick.world.spriteCount(); ++index) {
        Sprite& sprite = tick.sprite(index);
        if (!tick.program.types[sprite.type].body.watchesView)
            continue;
        const bool wasInView = std::exchange(sprite.inView, context.boundsOf(sprite).meets(context.viewOf(sprite)));
        if (wasInView && !sprite.inView)
            tick.raise({Signal::Kind::LeftView, index});
    }
}

void removeDestroyed(World& world)
{
    if (std::reduce(world.counts.begin(), world.counts.end()) == world.spriteCount())
        return;
    int kept = 0;
    for (int index = 0; index < world.spriteCount(); ++index) {
        if (!world.sprites[index].alive)
            continue;
        if (kept != index) {
            world.sprites[kept] = world.sprites[index];
            for (int slot = 0; slot < world.slotsPerSprite; ++slot)
                world.slot(kept, slot) = world.slot(index, slot);
        }
        ++kept;
    }
    world.sprites.resize(kept);
    world.slots.resize(static_cast<std::size_t>(kept) * world.slotsPerSprite);
    std::erase_if(world.timers, [&](const Timer& timer) { return timer.owner != 0 && world.indexOf(timer.owner) < 0; });
}

void place(Tick& tick, const Placement& placement, int layer)
{
    const int index = tick.create(tick.program.typeIndexes.at(placement.type), layer, placement.position());
    if (tick.trace)
        tick.trace->births.back().placement = placement.id;
    Sprite& sprite = tick.sprite(index);
    sprite.rotation = wrapDegrees(placement.rotation);
    sprite.scale = {placement.scaleX, placement.scaleY};
    sprite.heading = Vec2::fromAngle(placement.direction);
    sprite.speed = placement.speed;
    for (const auto& [name, value] : placement.variables)
        tick.world.slot(index, indexOf(tick.program.spriteVariables, name)) = value;
}

void enterLevel(Tick& tick, int number)
{
    World& world = tick.world;
    const Level& level = *tick.program.game.levels[number];
    if (tick.trace) {
        for (const Sprite& sprite : world.sprites)
            tick.trace->deaths.push_back({sprite.id, sprite.type, sprite.position, true, tick.nextLevelCause});
        tick.trace->firstOfLevel = world.lastId + 1;
    }
    tick.nextLevel = -1;
    world.level = number;
    world.time = 0;
    world.sprites.clear();
    world.slots.clear();
    world.effects.clear();
    world.timers.clear();
    world.contacts.clear();
    world.counts.assign(tick.program.types.size(), 0);
    world.camera = {.position = {level.cameraX, level.cameraY}};

    tick.raise({Signal::Kind::LevelStart});
    for (int layer = 0; layer < std::ssize(level.layers); ++layer)
        if (level.layers[layer].kind != Layer::Kind::Tiles)
            for (const Placement& placement : level.layers[layer].placements)
                place(tick, placement, layer);
    // Started only once all stand, so that one can attach itself to any other.
    for (int index = 0, count = world.spriteCount(); index < count; ++index)
        tick.start(index);
    runRules(tick);
    removeDestroyed(world);
    world.camera.previousPosition = world.camera.position;
}

void enterRequestedLevels(Tick& tick)
{
    // A level may pass straight on to another, but a chain longer than the game can only be a circle.
    for (std::size_t entered = 0; tick.nextLevel >= 0 && !tick.world.isOver(); ++entered) {
        if (entered > tick.program.game.levels.size())
            throw Tick::LocatedFault(tick.nextLevelCause->describe() +
                                     ": Levels pass on to each other again and again as they start.");
        enterLevel(tick, tick.nextLevel);
    }
}

void rememberPoses(Tick& tick)
{
    World& world = tick.world;
    world.camera.previousPosition = world.camera.position;
    // Noted on the way, because with many sprites each walk over them is a wait for memory.
    bool hasStoryboards = anyTypeInPlay(tick, [](const CompiledType& type) { return type.storyboard >= 0; });
    for (Sprite& sprite : world.sprites) {
        sprite.previousPosition = sprite.position;
        sprite.previousRotation = sprite.rotation;
        hasStoryboards = hasStoryboards || sprite.storyboard >= 0;
    }
    tick.hasStoryboards = hasStoryboards;
}

void runTickPhase(Tick& tick, TickPhase phase, const Input& input)
{
    switch (phase) {
    case TickPhase::Input:
        ++tick.world.ticks;
        rememberPoses(tick);
        readInput(tick, input);
        break;
    case TickPhase::Timers: runTimers(tick); break;
    case TickPhase::Behaviours: runBehaviours(tick, &CompiledType::leading, &Behaviour::beforeMovement); break;
    case TickPhase::Movement: moveSprites(tick); break;
    case TickPhase::Following:
        runBehaviours(tick, &CompiledType::following, &Behaviour::afterMovement);
        raiseLeftView(tick);
        break;
    case TickPhase::Rules:
        tick.raise({Signal::Kind::Tick});
        runRules(tick);
        break;
    case TickPhase::Cleanup:
        removeDestroyed(tick.world);
        enterRequestedLevels(tick);
        break;
    }
}

template <class Work> void stopOnFault(World& world, const Work& work)
{
    try {
        work();
    } catch (const std::runtime_error& fault) {
        world.fault = fault.what();
        removeDestroyed(world);
    }
}

} // namespace

Result<World> startWorld(const Program& program, const Start& start, Events* events, Trace* trace)
{
    if (start.level < 0 || start.level >= std::ssize(program.game.levels))
        return failure("There is no level {}: the game has {}.", start.level + 1, program.game.levels.size());
    World world{.random = Random(static_cast<std::uint64_t>(start.seed)), .slotsPerSprite = program.slotsPerSprite};
    for (const auto& [name, value] : program.game.variables)
        world.variables.push_back(value);
    for (const auto& [name, value] : start.overrides) {
        const int index = indexOf(program.gameVariables, name);
        if (index < 0)
            return failure("There is no game variable “{}”.{}", name, didYouMean(name, program.gameVariables));
        world.variables[index] = value;
    }
    Tick tick(program, world, 0, trace);
    tick.nextLevel = start.level;
    stopOnFault(world, [&] { enterRequestedLevels(tick); });
    if (events)
        *events = tick.events;
    return world;
}

Events step(const Program& program, World& world, const Input& input, double seconds, Trace* trace)
{
    Stepper stepper(program, world, input, seconds, trace);
    while (stepper.nextPhase())
        stepper.runPhase();
    return stepper.takeEvents();
}

Stepper::Stepper(const Program& program, World& world, const Input& input, double seconds, Trace* trace)
    : m_tick(program, world, seconds, trace), m_input(input), m_next(world.isOver() ? tickPhaseCount : 0)
{
}

std::optional<TickPhase> Stepper::nextPhase() const
{
    if (m_next == tickPhaseCount || !m_tick.world.fault.empty())
        return std::nullopt;
    return static_cast<TickPhase>(m_next);
}

void Stepper::runPhase()
{
    stopOnFault(m_tick.world, [&] { runTickPhase(m_tick, static_cast<TickPhase>(m_next++), m_input); });
}

} // namespace brickloop
