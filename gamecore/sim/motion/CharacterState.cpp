#include "gamecore/sim/motion/CharacterState.h"

#include "gamecore/sim/StateSlots.h"
#include "gamecore/sim/Tick.h"

namespace brickloop {
namespace {

CharacterState stateInSlots(const World& world, const CompiledType& type, int firstSlot)
{
    if (type.body.motionKind != MotionKind::Character)
        return {};
    return readSlots<CharacterState>(&world.slots[firstSlot + type.variableCount + type.body.motionSlot]);
}

} // namespace

void prepareCharacter(Body& body)
{
    if (std::exchange(body.motionKind, MotionKind::Character) == MotionKind::Character)
        return;
    constexpr int slotCount = boost::pfr::tuple_size_v<CharacterState>;
    body.motionSlot = std::exchange(body.stateSlots, body.stateSlots + slotCount);
    for (const Side side : {Side::Left, Side::Right})
        if (EdgePolicy& edge = body.edges.at(static_cast<std::size_t>(side)); edge == EdgePolicy::Pass)
            edge = EdgePolicy::Stop;
}

CharacterState characterState(const Context& context, int sprite)
{
    if (sprite < 0)
        return {};
    const Sprite& own = context.world.sprites[sprite];
    return stateInSlots(context.world, context.program.types[own.type], own.firstSlot);
}

void setCharacterState(Tick& tick, int sprite, const CharacterState& state)
{
    const CompiledType& type = tick.typeOf(sprite);
    writeSlots(&tick.world.slot(sprite, type.variableCount + type.body.motionSlot), state);
}

void keepCharacterState(Tick& tick, int sprite, const CompiledType& before, int oldSlots)
{
    const CompiledType& after = tick.typeOf(sprite);
    if (after.body.motionKind != MotionKind::Character)
        return;
    CharacterState state = stateInSlots(tick.world, before, oldSlots);
    // What steered it may have gone with the old type.
    state.steeredX = state.steeredY = 0;
    state.hasPace = state.watchesLedges = false;
    // With its feet at another height, it finds the floor as one that is newly placed does.
    state.hasMoved = state.hasMoved && (state.isClimbing || before.bounds.bottom == after.bounds.bottom);
    setCharacterState(tick, sprite, state);
}

} // namespace brickloop
