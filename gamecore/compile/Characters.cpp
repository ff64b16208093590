#include "gamecore/compile/Characters.h"

#include "gamecore/sim/motion/Locomotion.h"

namespace brickloop {
namespace {

/// Adds a selection of the types that pass the test; nothing if none does. Unlike a tag's, it selects no tiles.
template <class Test> std::optional<int> selectTypes(Program& program, const Test& test)
{
    TypeMask mask(program.types.size());
    for (std::size_t type = 0; type < mask.size(); ++type)
        mask[type] = test(*program.game.types[type], program.types[type].body);
    if (std::ranges::count(mask, true) == 0)
        return std::nullopt;
    program.selections.push_back(std::move(mask));
    return static_cast<int>(program.selections.size()) - 1;
}

/// Replaces the shape by a box. Except for a crate, it is symmetrical, so that turning round never enters a wall.
void replaceShapeByBox(CompiledType& type)
{
    const double half = std::max({-type.bounds.left, type.bounds.right, 0.5});
    if (!type.body.isCrate || type.bounds.width() < 1)
        type.bounds = {-half, type.bounds.top, half, type.bounds.bottom};
    type.bounds.top = std::min(type.bounds.top, type.bounds.bottom - 1);
    type.pieces = {Convex::box(type.bounds)};
    type.reach = type.bounds.reach();
}

} // namespace

void compileCharacters(Program& program, Symbols& symbols)
{
    const auto isCharacter = [](const CompiledType& type) { return type.body.motionKind == MotionKind::Character; };
    if (std::ranges::none_of(program.types, isCharacter))
        return;
    const std::optional<int> platforms =
        selectTypes(program, [](const SpriteType& type, const Body&) { return type.matches("#platform"); });
    const std::optional<int> solids = selectTypes(
        program, [](const SpriteType& type, const Body& body) { return body.isCrate || type.matches("#solid"); });
    const int ladders = contains(program.game.declared(RefKind::Tag), "ladder") ? symbols.selection("#ladder") : -1;
    for (int index = 0; index < std::ssize(program.types); ++index) {
        CompiledType& type = program.types[index];
        Body& body = type.body;
        body.isSensed = body.isSensed || (ladders >= 0 && program.selects(ladders, index));
        if (!isCharacter(type))
            continue;
        replaceShapeByBox(type);
        body.ladders = ladders;
        if (platforms)
            body.responses.push_back({.obstacles = *platforms, .source = body.locomotion, .isOneWay = true});
        if (solids)
            body.responses.push_back({.obstacles = *solids, .source = body.locomotion});
    }
}

} // namespace brickloop
