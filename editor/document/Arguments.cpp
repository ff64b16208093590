#include "editor/document/Arguments.h"

#include "editor/document/RuleEdits.h"
#include "editor/document/Translate.h"
#include "editor/document/VariableEdits.h"
#include "gamecore/compile/Declarations.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"
#include "gamecore/sim/SpriteValues.h"

namespace brickloop {

namespace {

/// The type of the variable that a block names. Number if it names none, or a built-in property.
ValueType namedVariableType(const Game& game, const BlockInfo& kind, const Block& block)
{
    for (const Field& field : kind.fields) {
        const std::string name = block.text(field.name);
        const std::size_t dot = name.rfind('.');
        if (field.isPlace && dot != std::string::npos)
            return variableType(game, RefKind::SpriteValue, name.substr(dot + 1)).value_or(ValueType::Number);
        if (field.isPlace || field.refers == RefKind::GameVariable || field.refers == RefKind::SpriteValue)
            return variableType(game, field.isPlace ? RefKind::GameVariable : field.refers, name)
                .value_or(ValueType::Number);
    }
    return ValueType::Number;
}

Value defaultForVariable(const Field& field, ValueType variable)
{
    const ValueType type = field.takes == Takes::VariablesType ? variable : itemType(variable);
    return type == ValueType::Number && field.initial != Value(std::string()) ? field.initial : plainExpression(type);
}

/// If the field names a variable, the other arguments that are still at their defaults get defaults of its type.
void setAndUpdateDefaults(const Game& game, const BlockInfo& kind, Block& block, const Field& field, const Value& value)
{
    const ValueType before = namedVariableType(game, kind, block);
    block.set(field, value);
    if (!field.isPlace && field.refers != RefKind::GameVariable && field.refers != RefKind::SpriteValue)
        return;
    for (const Field& each : kind.fields)
        if (each.takes != Takes::OwnType && each.takes != Takes::AnyList &&
            (block.get(each) == each.initial || block.get(each) == defaultForVariable(each, before)))
            block.set(each, defaultForVariable(each, namedVariableType(game, kind, block)));
}

/// The name for a field that needs one, if the game offers exactly one.
std::optional<Value> onlyChoice(const Game& game, Role role, const Field& field)
{
    // An action may as well start a new timer, or send a new message.
    if (field.optional || (isDeclaredByUse(field.refers) && role != Role::Trigger))
        return std::nullopt;
    if (const auto* target = std::get_if<Target>(&field.initial)) {
        const Names selectors = target->searches() ? game.declared(RefKind::Selector) : Names();
        return selectors.size() == 1 ? std::optional(Target{target->who, selectors.front()}) : std::nullopt;
    }
    if ((field.kind != FieldKind::Reference && !field.isPlace) || field.initial != Value(std::string()))
        return std::nullopt;
    const Names choices = choicesFor(game, field);
    return choices.size() == 1 ? std::optional(choices.front()) : std::nullopt;
}

/// Rules can drive these behaviours too. If another type has one with inputs, that type is the player and this is not.
bool anotherTypeHasTheKeys(const Game& game, const Location& gap, const BlockInfo& kind)
{
    if (gap.owner != RefKind::Type || !contains({"platformer", "grid"}, kind.kind))
        return false;
    const auto obeysKeys = [&](const Block& each) { return each.kind == kind.kind && each.arguments.contains("left"); };
    return std::ranges::any_of(game.types, [&](const Shared<SpriteType>& type) {
        return type->name != game.types[gap.index]->name && std::ranges::any_of(type->behaviours, obeysKeys);
    });
}

Names writableProperties()
{
    Names names;
    for (const SpriteProperty& property : spriteProperties())
        if (property.set)
            names.emplace_back(property.name);
    return names;
}

} // namespace

Block newBlock(const Game& game, const Location& gap, const BlockInfo& kind)
{
    Block block{kind.kind};
    const bool takesInputs = !anotherTypeHasTheKeys(game, gap, kind);
    for (const Field& field : kind.fields) {
        if (field.refers == RefKind::Input && takesInputs && indexByName(game.inputs, field.name) >= 0) {
            block.set(field, field.name);
        } else if (const Names loops = spriteLoopsAt(game, gap);
                   field.initial == Value(Target{Target::Who::Self}) && !loops.empty()) {
            block.set(field, Target{.who = Target::Who::Computed, .expression = loops.back()});
        } else if (field.declaresLocal) {
            const Names locals = localsAt(game, gap);
            const auto isTaken = [&](const std::string& name) {
                return contains(locals, name) || game.variables.contains(name);
            };
            block.set(field, unusedName(std::get<std::string>(field.initial), isTaken, ""));
        } else if (const std::optional<Value> only = onlyChoice(game, kind.role, field)) {
            setAndUpdateDefaults(game, kind, block, field, *only);
        }
    }
    return block;
}

QString addJumpInputFor(Game& game, const BlockInfo& kind)
{
    const Field* wanted = kind.field("jump");
    if (!wanted || wanted->refers != RefKind::Input || indexByName(game.inputs, "jump") >= 0 ||
        game.inputs.size() >= limits::inputs)
        return {};
    // Everyone tries Space first, so it is taken from an input that nothing uses yet.
    InputBinding jump{"jump"};
    for (const auto& [usual, spare] : {std::pair("Space", "X"), {"Pad A", "Pad X"}}) {
        const auto holder = std::ranges::find_if(
            game.inputs, [key = usual](const InputBinding& input) { return contains(input.keys, key); });
        const bool isTaken = holder != game.inputs.end() && !findUses(game, RefKind::Input, holder->name).empty();
        if (holder != game.inputs.end() && !isTaken)
            std::ranges::replace(holder->keys, usual, spare);
        jump.keys.emplace_back(isTaken ? spare : usual);
    }
    game.inputs.push_back(jump);
    return tr("Added the input “jump”, on %1. The Game workspace lists its keys.").arg(toQt(jump.keys.front()));
}

void setArgument(Game& game, const Location& place, const Field& field, const Value& value)
{
    if (field.declaresLocal)
        renameLocal(game, place, std::get<std::string>(blockAt(game, place).get(field)), std::get<std::string>(value));
    Block& block = editBlock(game, place);
    if (const BlockInfo* builtIn = standardCatalog().find(roleAt(place), block.kind))
        setAndUpdateDefaults(game, *builtIn, block, field, value);
    else
        block.set(field, value);
}

Names choicesFor(const Game& game, const Field& field)
{
    Names names;
    if (!field.isPlace) {
        names = knownNames(game, field.refers);
        if (field.refers == RefKind::SpriteValue)
            std::ranges::move(writableProperties(), std::back_inserter(names));
        return names;
    }
    for (const RefKind kind : {RefKind::GameVariable, RefKind::SpriteValue})
        for (const std::string& name : game.declared(kind))
            if (const ValueType type = *variableType(game, kind, name);
                wantsList(field) ? isList(type) : type == ValueType::Number)
                names.push_back(kind == RefKind::GameVariable ? name : "self." + name);
    for (const std::string& name : wantsList(field) ? Names() : writableProperties())
        names.push_back("self." + name);
    return names;
}

bool wantsList(const Field& place)
{
    return place.name == "list";
}

std::string plainExpression(ValueType type)
{
    switch (type) {
    case ValueType::Number: return "0";
    case ValueType::Truth: return "true";
    case ValueType::Text: return "\"\"";
    case ValueType::Sprite: return "self";
    default: return "[]";
    }
}

Names localsAt(const Game& game, const Location& place)
{
    Names names = namesOf(parametersOf(game, place));
    for (Location holder = place; holder.action.size() > 1;) {
        holder.action.pop_back();
        const Block& action = blockAt(game, holder);
        if (const BlockInfo* info = standardCatalog().find(Role::Action, action.kind))
            for (const Field& field : info->fields)
                if (field.declaresLocal)
                    names.push_back(std::get<std::string>(action.get(field)));
    }
    return names;
}

Names spriteLoopsAt(const Game& game, const Location& place)
{
    Names names;
    for (Location holder = place; holder.action.size() > 1;) {
        holder.action.pop_back();
        const Block& action = blockAt(game, holder);
        const BlockInfo* info = standardCatalog().find(Role::Action, action.kind);
        if (!info || std::ranges::count(info->fields, FieldKind::Target, &Field::kind) == 0)
            continue;
        for (const Field& field : info->fields)
            if (field.declaresLocal)
                names.insert(names.begin(), std::get<std::string>(action.get(field)));
    }
    return names;
}

Result<> checkLocalName(const Game& game, const Location& declaration, const std::string& name)
{
    if (game.variables.contains(name))
        return failure(fromQt(tr("A game variable is called “%1” already.").arg(toQt(name))));
    if (isBuiltInName(RefKind::Local, name))
        return failure(fromQt(tr("“%1” is built in. Choose another name.").arg(toQt(name))));
    const auto isWithin = [&](const Location& use) {
        return isBlock(declaration) ? isInside(use, declaration) : ownerOf(use) == ownerOf(declaration);
    };
    if (contains(localsAt(game, declaration), name) ||
        std::ranges::any_of(findUses(game, RefKind::Local, name), isWithin))
        return failure(fromQt(tr("A parameter or a loop here uses “%1” already.").arg(toQt(name))));
    return isBlock(declaration) ? checkName(RefKind::Local, name) : checkParameterName(name);
}

} // namespace brickloop
