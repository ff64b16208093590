#include "gamecore/sim/motion/CharacterState.h"

#include "gamecore/sim/Tick.h"

#include <boost/pfr/core.hpp>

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
    CharacterState state;
    const CompiledType* type = sprite < 0 ? nullptr : &context.program.types[context.world.sprites[sprite].type];
    if (!type || type->body.motionKind != MotionKind::Character)
        return state;
    const Datum* slot = &context.world.slot(sprite, type->variableCount + type->body.motionSlot);
    boost::pfr::for_each_field(state, [&]<class T>(T& member) { member = static_cast<T>((slot++)->number()); });
    return state;
}

void setCharacterState(Tick& tick, int sprite, const CharacterState& state)
{
    const CompiledType& type = tick.program.types[tick.sprite(sprite).type];
    Datum* slot = &tick.world.slot(sprite, type.variableCount + type.body.motionSlot);
    boost::pfr::for_each_field(state, [&](auto member) { *slot++ = static_cast<double>(member); });
}

} // namespace brickloop
