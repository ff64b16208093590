#include "gamecore/compile/Declarations.h"

#include "gamecore/expression/Token.h"
#include "gamecore/model/Buttons.h"
#include "gamecore/model/Inheritance.h"
#include "gamecore/model/ItemKinds.h"
#include "gamecore/sim/SpriteValues.h"

#include <set>

namespace brickloop {

namespace {

using VariablesByType = std::map<int, Variables>;

template <class T> void checkNames(const std::vector<T>& items, RefKind kind, Resolver& resolver)
{
    std::set<std::string> seen;
    for (int index = 0; index < std::ssize(items); ++index) {
        const std::string& name = unshared(items[index]).name;
        resolver.location = {kind, index, name};
        if (const Result<> valid = checkName(kind, name); !valid)
            resolver.report("name", valid.error());
        else if (!seen.insert(name).second)
            resolver.report("name", localized("Another {} is called “{}” too.", noun(kind), name));
    }
}

void checkVariables(const Variables& variables, RefKind kind, Resolver& resolver)
{
    const std::vector<CompiledVariable>& shared = resolver.program().spriteVariables;
    for (const auto& entry : variables) {
        const auto& [name, variable] = entry;
        if (const Result<> valid = checkName(kind, name).and_then([&] { return entry.second.check(); }); !valid)
            resolver.report("variables", valid.error());
        if (kind != RefKind::SpriteValue)
            continue;
        if (const ValueType first = shared[indexByName(shared, name)].type; first != variable.type)
            resolver.report(
                "variables",
                localized(
                    "“{}” is {} here, but {} in another sprite type, behaviour or tile. Give one of them another name.",
                    name, describe(variable.type), describe(first)));
    }
}

void checkFiles(const Game& game, Resolver& resolver)
{
    forEachItem(game, [&](const HasFile auto& asset, const Location& where) {
        resolver.location = where;
        if (!asset.file.path.empty() && !asset.file.bytes)
            resolver.report("file", localized("The file “{}” is missing or cannot be read.", asset.file.path));
    });
}

void checkPlacement(const Placement& placement, std::set<std::string>& unknownTypes, VariablesByType& variablesByType,
                    Resolver& resolver)
{
    const Program& program = resolver.program();
    resolver.location.placement = placement.id;
    const auto type = program.typeIndexes.find(placement.type);
    if (type == program.typeIndexes.end()) {
        if (unknownTypes.insert(placement.type).second)
            resolver.reference(*findField<Placement>("type"), placement.type);
        return;
    }
    const auto [known, isNew] = variablesByType.try_emplace(type->second);
    if (isNew)
        known->second = variablesOf(program.game, *program.game.types[type->second]);
    const Variables& declared = known->second;
    for (const auto& [name, value] : placement.variables) {
        const auto own = declared.find(name);
        if (own == declared.end())
            resolver.report("variables", localized("“{}” has no variable “{}”.", placement.type, name));
        else if (own->second.type != value.type &&
                 !(isList(own->second.type) && isList(value.type) && value.start.items().empty()))
            resolver.report("variables", localized("“{}” is {} here, but {} is needed.", name, describe(value.type),
                                                   describe(own->second.type)));
        else if (const Result<> valid = value.check(); !valid)
            resolver.report("variables", valid.error());
    }
}

/// `checked` holds the shared layers that earlier levels have.
void checkPlacements(const Level& level, std::set<std::string>& checked, VariablesByType& variablesByType,
                     Resolver& resolver)
{
    const auto isKnown = [&](const std::string& type) { return resolver.program().typeIndexes.contains(type); };
    const auto hasVariables = [](const Placement& placement) { return !placement.variables.empty(); };
    std::set<std::string> unknownTypes;
    for (const Layer& layer : level.layers) {
        if (layer.isShared && !checked.insert(layer.name).second)
            continue;
        for (const auto& chunk : layer.placements.chunks())
            if ((chunk->hasOwnValues && std::ranges::any_of(chunk->items, hasVariables)) ||
                !std::ranges::all_of(chunk->types, isKnown))
                for (const Placement& placement : chunk->items)
                    checkPlacement(placement, unknownTypes, variablesByType, resolver);
    }
}

} // namespace

Result<> checkName(RefKind kind, const std::string& name)
{
    if (kind == RefKind::Level)
        return {};
    if (isBlank(name))
        return failure("The {} needs a name.", noun(kind));
    if ((kind == RefKind::Type || kind == RefKind::Tag) && name.starts_with('#'))
        return failure("“{}” cannot begin with #, which marks a tag in rules.", name);
    if (kind != RefKind::GameVariable && kind != RefKind::SpriteValue && kind != RefKind::Local)
        return {};
    if (!isIdentifier(name))
        return failure("“{}” cannot name a variable: use one word of letters, digits and _ that begins with a letter.",
                       name);
    if (kind != RefKind::SpriteValue && contains(reservedNames(), name))
        return failure("“{}” is built in. Give the variable another name.", name);
    return {};
}

bool isBuiltInName(RefKind kind, const std::string& name)
{
    return contains(kind == RefKind::SpriteValue ? spritePropertyNames() : builtInNames(), name);
}

Result<> checkParameterName(const std::string& name)
{
    // A use of it stands beside the block's own "kind" in the file.
    if (name == "kind")
        return failure("“kind” is built in. Give the parameter another name.");
    return checkName(RefKind::Local, name);
}

void checkDeclarations(const Game& game, Resolver& resolver)
{
    forEachItemKind([&](const auto& items) {
        if (items.needsUniqueNames())
            checkNames(game.*items.list, items.kind, resolver);
    });
    checkFiles(game, resolver);

    resolver.location = {};
    checkVariables(game.variables, RefKind::GameVariable, resolver);
    if (resolver.reference(*findField<Game>("scoreVariable"), game.scoreVariable) >= 0 &&
        resolver.variableType() != ValueType::Number)
        resolver.report("scoreVariable", localized("High scores need a variable that is a number."));
    if (game.levels.empty())
        resolver.report("levels", localized("The game has no level."));
    resolver.reference(*findField<Game>("cover"), game.cover);
    if (game.players > 1 && buttonCount(game) > limits::inputs)
        resolver.report("players", localized("A game for {} players can have at most {} inputs.", game.players,
                                             limits::inputs / game.players));
    for (const InputBinding& input : game.inputs)
        for (const Names* keys : input.keysByPlayer())
            for (const std::string& key : *keys)
                resolver.reference(*findField<InputBinding>("keys"), key);

    forEachSpriteVariables(game, [&](const Variables& variables, const Location& where) {
        resolver.location = where;
        checkVariables(variables, RefKind::SpriteValue, resolver);
    });
    std::set<std::string> checkedLayers;
    VariablesByType variablesByType;
    forEachItem(game, [&](const Level& level, const Location& where) {
        resolver.location = where;
        resolver.reference(*findField<Level>("music"), level.music);
        checkPlacements(level, checkedLayers, variablesByType, resolver);
    });
}

} // namespace brickloop
