#include "gamecore/compile/TypeCompiler.h"

#include "gamecore/catalog/ActingBehaviours.h"
#include "gamecore/sim/Context.h"
#include "gamecore/sim/motion/Locomotion.h"

namespace brickloop {
namespace {

Datum readArgument(const Operands& operands)
{
    // The argument is written in the type's list of behaviours, where the rule's locals are not in scope.
    Context context = operands.context;
    context.locals = {};
    const Expression& argument = context.program.arguments[operands.index(0)];
    context.spend(argument.root().span.length / 2);
    return argument.root().value(context);
}

Expression::Node argumentNode(ValueType type, int index, bool isRandom)
{
    Expression::Node node = Expression::Node::call(type, readArgument, {Expression::Node::of(index)});
    node.isRandom = isRandom;
    return node;
}

} // namespace

void TypeCompiler::checkCustomBehaviour(int index)
{
    const CustomBehaviour& custom = *m_program.game.customBehaviours[index];
    const Location place{RefKind::CustomBehaviour, index, custom.name};
    m_resolver.location = place;
    checkParameters(custom.parameters, m_resolver);
    m_resolver.symbols.bindings = {.hasSelf = true, .isCheckOnly = true};
    for (const CustomParameter& parameter : custom.parameters)
        m_resolver.symbols.bindings.parameters[parameter.name] = argumentNode(parameter.type(), 0, false);

    const std::size_t faults = m_resolver.diagnostics.size();
    CompiledType unused;
    addBehavioursOf(custom, place, unused);
    compileRules(m_program, m_resolver, custom.rules, place, -1);
    m_isFaultless.push_back(m_resolver.diagnostics.size() == faults);
}

void TypeCompiler::compileType(int index)
{
    const SpriteType& type = *m_program.game.types[index];
    CompiledType& compiled = m_program.types[index];
    m_resolver.location = {RefKind::Type, index, type.name};
    compileLook(type, compiled);
    if (m_resolver.reference(*findField<SpriteType>("base"), type.base) >= 0 && type.ancestors.empty())
        m_resolver.report("base", localized("Its bases must exist, must not lead back to it, and can be at most {}, "
                                            "with names of at most {} bytes.",
                                            limits::basesOfAType, limits::nameOfABase));

    Variables variables = type.variables;
    m_usesByType.clear();
    for (const Location& place : actingBehaviours(m_program.game, index, m_program.typeIndexes)) {
        const SpriteType& owner = *m_program.game.types[place.index];
        const Block& block = owner.behaviours[place.behaviour];
        m_resolver.location = place;
        m_resolver.location.name = owner.name;
        m_resolver.symbols.bindings = {.hasSelf = true};
        if (place.index != index)
            m_resolver.countCopy(block);
        if (customName(block.kind))
            addCustomBehaviour(index, block, variables);
        else
            addBehaviour(compiled, block);
    }
    layOutSlots(compiled, variables);
    // Locomotion runs last, so that steering by any other behaviour takes effect in the same tick.
    for (auto* list : {&compiled.behavioursBeforeMovement, &compiled.behavioursAfterMovement})
        std::ranges::stable_partition(
            *list, [&](const Located<Behaviour>& each) { return each.block.get() != compiled.body.locomotion; });
}

void TypeCompiler::compileLook(const SpriteType& type, CompiledType& compiled)
{
    compiled.drawing = m_resolver.reference(*findField<SpriteType>("drawing"), type.drawing);
    if (compiled.drawing >= 0 && !type.storyboard.empty()) {
        compiled.storyboard = indexByName(m_program.game.drawings[compiled.drawing]->storyboards, type.storyboard);
        if (compiled.storyboard < 0)
            m_resolver.report("storyboard",
                              localized("The drawing “{}” has no storyboard “{}”.", type.drawing, type.storyboard));
    }

    compiled.explosion = m_resolver.reference(*findField<SpriteType>("explosion"), type.explosion);
    if (compiled.explosion >= 0 && m_program.game.drawings[compiled.explosion]->storyboards.empty())
        m_resolver.report("explosion", localized("This drawing has no storyboard to play."));

    if (auto pieces = convexPieces(type.shape))
        compiled.pieces = std::move(*pieces);
    else
        m_resolver.report("shape", pieces.error());
    compiled.bounds = compiled.pieces.empty() ? m_program.game.frameOf(type) : compiled.pieces.front().bounds();
    compiled.reach = compiled.pieces.empty() ? compiled.bounds.reach() : 0;
    for (const Convex& piece : compiled.pieces) {
        compiled.bounds = compiled.bounds.united(piece.bounds());
        for (const Vec2 point : std::span(piece.points).first(piece.count))
            compiled.reach = std::max(compiled.reach, point.length() + piece.radius);
    }
}

void TypeCompiler::addBehaviour(CompiledType& compiled, const Block& block)
{
    const auto behaviour = m_resolver.build<Behaviour>(Role::Behaviour, block);
    if (!behaviour)
        return;
    const auto edgesBefore = compiled.body.edges;
    const MotionKind kindBefore = compiled.body.motionKind;
    behaviour->prepare(compiled.body);
    if (kindBefore != MotionKind::Free && kindBefore != compiled.body.motionKind)
        m_resolver.report("", localized("A type has one way of moving: as a platformer, on a grid, or along a route. "
                                        "Remove this behaviour, or the other."));
    for (int side = 0; side < sideCount; ++side)
        if (compiled.body.edges[side] != edgesBefore[side])
            compiled.edgeBehaviours[side] = static_cast<int>(compiled.behaviours.size());
    compiled.behaviours.push_back({behaviour, m_resolver.location});
    if (behaviour->actsBefore)
        compiled.behavioursBeforeMovement.push_back(compiled.behaviours.back());
    if (behaviour->actsAfter)
        compiled.behavioursAfterMovement.push_back(compiled.behaviours.back());
}

void TypeCompiler::addBehavioursOf(const CustomBehaviour& custom, Location place, CompiledType& compiled)
{
    for (const Block& block : custom.behaviours) {
        ++place.behaviour;
        m_resolver.location = place;
        if (customName(block.kind))
            m_resolver.report("", localized("A custom behaviour cannot hold another. Give the type both."));
        else
            addBehaviour(compiled, block);
    }
}

void TypeCompiler::addCustomBehaviour(int type, const Block& use, Variables& variables)
{
    const BlockInfo* info = m_resolver.find(Role::Behaviour, use);
    if (!info)
        return;
    const std::size_t faults = m_resolver.diagnostics.size();
    std::map<std::string, Expression::Node> parameters;
    for (const Field& parameter : info->fields) {
        Expression argument = customArgument(parameter, use, m_resolver);
        const Expression::Node& root = argument.root();
        // A constant name can go where nothing may change in play, as in a collision trigger.
        parameters[parameter.name] =
            argument.isConstant()
                ? root
                : argumentNode(root.type, static_cast<int>(m_program.arguments.size()), root.isRandom);
        m_program.arguments.push_back(std::move(argument));
    }

    const int index = indexByName(m_program.game.customBehaviours, *customName(use.kind));
    const CustomBehaviour& custom = *m_program.game.customBehaviours[index];
    variables.insert(custom.variables.begin(), custom.variables.end());
    if (!m_isFaultless[index] || m_resolver.diagnostics.size() != faults)
        return;
    for (const Block& block : custom.behaviours)
        m_resolver.countCopy(block);
    for (const Rule& rule : custom.rules) {
        m_resolver.countCopy({.arguments = {{"if", rule.condition}}});
        m_resolver.countCopy(rule.trigger);
        forEachAction(rule.actions, [&](const Block& action, const ActionPath&) { m_resolver.countCopy(action); });
    }

    const Location place{RefKind::CustomBehaviour, index, custom.name};
    m_resolver.symbols.bindings.parameters = std::move(parameters);
    addBehavioursOf(custom, place, m_program.types[type]);
    if (custom.rules.empty())
        return;
    const auto [family, isNew] = m_families.try_emplace({index, m_usesByType[index]++});
    if (isNew)
        family->second = {m_resolver.symbols.selectionOfOnly(type), static_cast<int>(m_program.ruleFamilies.size())};
    m_program.selections[family->second.types][type] = true;
    compileRules(m_program, m_resolver, custom.rules, place, m_resolver.symbols.selectionOfOnly(type), family->second);
}

void TypeCompiler::layOutSlots(CompiledType& compiled, const Variables& variables) const
{
    for (const CompiledVariable& each : m_program.spriteVariables) {
        const auto own = variables.find(each.name);
        compiled.slotOf.push_back(static_cast<std::int16_t>(own == variables.end() ? -1 : compiled.variableCount++));
        if (own != variables.end())
            compiled.startingSlots.push_back(own->second.start);
    }
    compiled.startingSlots.resize(compiled.startingSlots.size() + compiled.body.stateSlots);
    for (const Datum& slot : compiled.startingSlots)
        compiled.slotSteps += 1 + slot.bytes();
}

} // namespace brickloop
