#include "gamecore/catalog/Entries.h"
#include "gamecore/sim/motion/CharacterState.h"

namespace brickloop {
namespace {

template <auto Member> double ofCharacter(const Context& context, Arguments)
{
    return characterState(context, context.self).*Member;
}

double isOnWall(const Context& context, Arguments)
{
    return characterState(context, context.self).wall != 0;
}

double isRising(const Context& context, Arguments)
{
    const CharacterState state = characterState(context, context.self);
    return state.hasMoved && !state.isClimbing && context.world.sprites[context.self].velocity().y < 0;
}

} // namespace

void addPlatformFunctions(Catalog& catalog)
{
    const auto add = [&](const char* name, const std::string& help, Native call, ValueType type = ValueType::Truth) {
        catalog.functions.push_back({.name = name, .help = help, .result = type, .call = call, .needsSelf = true});
    };
    add("onFloor", localized("Whether self is a platformer that stands on something."),
        ofCharacter<&CharacterState::isOnFloor>);
    add("onWall", localized("Whether self is a platformer that has run into an upright wall, and is still against it."),
        isOnWall);
    add("onLadder", localized("Whether self is a platformer that holds on to a ladder."),
        ofCharacter<&CharacterState::isClimbing>);
    add("jumping", localized("Whether self is a platformer on its way up through the air."), isRising);
    add("falling", localized("Whether self is a platformer on its way down through the air."),
        ofCharacter<&CharacterState::isFalling>);
    add("airTime",
        localized("Seconds that self, a platformer, has been in the air. As it lands, the whole of its flight."),
        ofCharacter<&CharacterState::airTime>, ValueType::Number);
}

} // namespace brickloop
