#include "gamecore/sim/Step.h"

#include "gamecore/model/Buttons.h"
#include "gamecore/sim/Cleanup.h"
#include "gamecore/sim/Dialogue.h"
#include "gamecore/sim/EnterLevel.h"
#include "gamecore/sim/Movement.h"
#include "gamecore/sim/Players.h"
#include "gamecore/sim/Rules.h"
#include "gamecore/sim/Storyboards.h"
#include "gamecore/sim/Timers.h"
#include "gamecore/sim/Tweens.h"
#include "gamecore/sim/Undo.h"

namespace brickloop {

namespace {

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
        if (!tick.program.bodyOf(sprite).isClickable || (front >= 0 && order(index) < order(front)))
            continue;
        if (context.covers(sprite, context.fromView(point, sprite)))
            front = index;
    }
    return front;
}

void raiseInputSignals(Tick& tick)
{
    const Input& input = tick.world.input;
    for (int button = 0; button < buttonCount(tick.program.game); ++button) {
        const bool isHeld = input.holds(button);
        if (isHeld != tick.previousInput.holds(button))
            raiseButton(tick, isHeld ? Signal::Kind::InputPressed : Signal::Kind::InputReleased, button);
        if (isHeld)
            raiseButton(tick, Signal::Kind::InputHeld, button);
    }
    if (input.pointer && input.pointerDown && !tick.previousInput.pointerDown)
        tick.clicked = spriteUnder(tick, *input.pointer);
    if (tick.clicked >= 0)
        tick.raise({Signal::Kind::Clicked, tick.clicked});
}

void runBehaviours(Tick& tick, std::vector<Located<Behaviour>> CompiledType::* list,
                   void (Behaviour::*phase)(Tick&, const Context&) const)
{
    if (!tick.anyTypeInPlay([&](const CompiledType& type) { return !(type.*list).empty(); }))
        return;
    // A sprite that is spawned in this phase runs its behaviours from the next phase on.
    const int count = tick.world.spriteCount();
    Context context = tick.context();
    for (int index = 0; index < count; ++index) {
        context.self = index;
        for (const Located<Behaviour>& behaviour : tick.typeOf(index).*list)
            if (tick.sprite(index).alive)
                tick.at(behaviour.where, [&] { (*behaviour.block.*phase)(tick, context); });
    }
}

void raiseLeftView(Tick& tick)
{
    if (!tick.anyTypeInPlay([](const CompiledType& type) { return type.body.watchesView; }))
        return;
    const Context context = tick.context();
    for (int index = 0; index < tick.world.spriteCount(); ++index) {
        Sprite& sprite = tick.sprite(index);
        if (!tick.program.bodyOf(sprite).watchesView)
            continue;
        const bool wasInView = std::exchange(sprite.inView, context.boundsOf(sprite).meets(context.viewOf(sprite)));
        if (wasInView && !sprite.inView)
            tick.raise({Signal::Kind::LeftView, index});
    }
}

void rememberPoses(Tick& tick)
{
    World& world = tick.world;
    world.camera.resetInterpolation();
    // Checked here to avoid a second pass over all sprites.
    bool hasStoryboards = tick.anyTypeInPlay([](const CompiledType& type) { return type.storyboard >= 0; });
    for (Sprite& sprite : world.sprites) {
        sprite.previousPosition = sprite.position;
        sprite.previousRotation = sprite.rotation;
        hasStoryboards = hasStoryboards || sprite.playback.storyboard >= 0;
    }
    tick.hasStoryboards = hasStoryboards;
}

void beginTick(Tick& tick, const Input& input)
{
    saveWorldForUndo(tick);
    ++tick.world.ticks;
    rememberPoses(tick);
    tick.world.input = input;
}

/// While a message shows, ticks go on and the level's clock stands still.
void runDialoguePhase(Tick& tick, TickPhase phase, const Input& input)
{
    if (phase == TickPhase::Input) {
        beginTick(tick, input);
    } else if (phase == TickPhase::Rules) {
        advanceDialogue(tick);
    }
}

void runTickPhase(Tick& tick, TickPhase phase, const Input& input)
{
    if (tick.world.dialogue && phase != TickPhase::Cleanup) {
        runDialoguePhase(tick, phase, input);
        return;
    }
    switch (phase) {
    case TickPhase::Input:
        beginTick(tick, input);
        raiseInputSignals(tick);
        break;
    case TickPhase::Timers:
        tick.world.time += tick.seconds;
        raiseTimers(tick);
        advanceStoryboards(tick);
        break;
    case TickPhase::Behaviours:
        runBehaviours(tick, &CompiledType::behavioursBeforeMovement, &Behaviour::beforeMovement);
        advanceTweens(tick);
        break;
    case TickPhase::Movement:
        moveSprites(tick);
        finishTweens(tick);
        tick.notePose();
        if (tick.trace)
            tick.trace->posesMoved = tick.trace->poses.size();
        break;
    case TickPhase::Following:
        runBehaviours(tick, &CompiledType::behavioursAfterMovement, &Behaviour::afterMovement);
        raiseLeftView(tick);
        break;
    case TickPhase::Rules:
        for (const Signal::Kind last : {Signal::Kind::Tick, Signal::Kind::Settled}) {
            tick.raise({last});
            runRules(tick);
        }
        break;
    case TickPhase::Cleanup:
        dropRunOutTimers(tick.world);
        recordPoseHistories(tick);
        removeDestroyed(tick);
        recordAndUndoMoves(tick);
        enterRequestedLevels(tick);
        checkStoredBytes(tick);
        break;
    }
}

template <class Work> void stopOnFault(Tick& tick, const Work& work)
{
    try {
        work();
        tick.notePose();
    } catch (const std::runtime_error& fault) {
        tick.notePose();
        tick.world.fault = fault.what();
        if (tick.trace)
            tick.trace->fault = tick.cause();
        removeDestroyed(tick);
    }
}

} // namespace

Result<World> startWorld(const Program& program, const Start& start, Events* events, Trace* trace)
{
    if (const Result<> exists = checkLevelIndex(program.game, start.level); !exists)
        return failure(exists.error());
    World world;
    world.random = Random(static_cast<std::uint64_t>(start.seed));
    for (const auto& [name, variable] : program.game.variables)
        world.variables.push_back(variable.start);
    for (const auto& [name, given] : start.overrides) {
        const int index = indexByName(program.gameVariables, name);
        if (index < 0)
            return failure("There is no game variable “{}”.{}", name, didYouMean(name, namesOf(program.gameVariables)));
        const ValueType type = program.gameVariables[index].type;
        const Result<Variable> value = given.type == type ? given.check().map([&own = given] { return own; })
                                                          : Variable::parse(type, given.typed());
        if (!value)
            return failure("The game variable “{}” is {}. {}", name, describe(type), value.error());
        world.variables[index] = value->start;
    }

    Tick tick(program, world, 0, trace);
    tick.nextLevel = start.level;
    stopOnFault(tick, [&] { enterRequestedLevels(tick); });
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
    stopOnFault(m_tick, [&] { runTickPhase(m_tick, static_cast<TickPhase>(m_next++), m_input); });
}

} // namespace brickloop
