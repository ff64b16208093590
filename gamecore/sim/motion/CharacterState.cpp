#include "gamecore/sim/motion/CharacterState.h"

#include "gamecore/sim/StateSlots.h"
#include "gamecore/sim/Tick.h"

namespace brickloop {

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
    const CompiledType* type = sprite < 0 ? nullptr : &context.program.types[context.world.sprites[sprite].type];
    if (!type || type->body.motionKind != MotionKind::Character)
        return {};
    return readSlots<CharacterState>(&context.world.slot(sprite, type->variableCount + type->body.motionSlot));
}

void setCharacterState(Tick& tick, int sprite, const CharacterState& state)
{
    const CompiledType& type = tick.program.types[tick.sprite(sprite).type];
    writeSlots(&tick.world.slot(sprite, type.variableCount + type.body.motionSlot), state);
}

} // namespace brickloop
