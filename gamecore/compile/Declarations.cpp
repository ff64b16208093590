#include "gamecore/compile/Declarations.h"

#include "gamecore/expression/Token.h"
#include "gamecore/sim/SpriteValues.h"

#include <set>

namespace brickloop {

namespace {

using Owner = Location::Owner;

template <class T> void checkNames(const std::vector<T>& items, RefKind kind, Owner owner, Resolver& resolver)
{
    std::set<std::string> seen;
    for (int index = 0; index < std::ssize(items); ++index) {
        const std::string& name = unshared(items[index]).name;
        resolver.location = owner == Owner::Game ? Location() : Location{owner, index, name};
        if (const Result<> valid = checkName(kind, name); !valid)
            resolver.report("name", valid.error());
        else if (!seen.insert(name).second)
            resolver.report("name", fmt::format("Another {} is called “{}” too.", noun(kind), name));
    }
}

void checkVariables(const Variables& variables, RefKind kind, const Catalog& catalog, Resolver& resolver)
{
    for (const auto& [name, value] : variables)
        if (const Result<> valid = checkName(kind, name, catalog); !valid)
            resolver.report("variables", valid.error());
}

template <class Asset> void checkFiles(const std::vector<Asset>& assets, Owner owner, Resolver& resolver)
{
    for (int index = 0; index < std::ssize(assets); ++index) {
        const AssetFile& file = assets[index].file;
        resolver.location = {owner, index, assets[index].name};
        if (!file.path.empty() && !file.bytes)
            resolver.report("file", fmt::format("The file “{}” is missing or cannot be read.", file.path));
    }
}

void checkPlacement(const Placement& placement, std::set<std::string>& unknownTypes, Resolver& resolver)
{
    const Program& program = resolver.program();
    resolver.location.placement = placement.id;
    const auto type = program.typeIndexes.find(placement.type);
    if (type == program.typeIndexes.end()) {
        if (unknownTypes.insert(placement.type).second)
            resolver.reference(*findField<Placement>("type"), placement.type);
        return;
    }
    for (const auto& [name, value] : placement.variables)
        if (!program.game.types[type->second]->variables.contains(name))
            resolver.report("variables", fmt::format("“{}” has no variable “{}”.", placement.type, name));
}

/// `checked` holds the shared layers that earlier levels have.
void checkPlacements(const Level& level, std::set<std::string>& checked, Resolver& resolver)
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
                    checkPlacement(placement, unknownTypes, resolver);
    }
}

} // namespace

Result<> checkName(RefKind kind, const std::string& name, const Catalog& catalog)
{
    if (kind == RefKind::Level)
        return {};
    if (isBlank(name))
        return failure("The {} needs a name.", noun(kind));
    if ((kind == RefKind::Type || kind == RefKind::Tag) && name.starts_with('#'))
        return failure("“{}” cannot begin with #, which marks a tag in rules.", name);
    if (kind != RefKind::GameVariable && kind != RefKind::SpriteValue)
        return {};
    if (!isIdentifier(name))
        return failure("“{}” cannot name a variable: use one word of letters, digits and _ that begins with a letter.",
                       name);
    if (contains(kind == RefKind::GameVariable ? builtInNames(catalog) : spritePropertyNames(), name))
        return failure("“{}” is built in. Give the variable another name.", name);
    return {};
}

void checkDeclarations(const Game& game, const Catalog& catalog, Resolver& resolver)
{
    checkNames(game.inputs, RefKind::Input, Owner::Game, resolver);
    checkNames(game.types, RefKind::Type, Owner::Type, resolver);
    checkNames(game.drawings, RefKind::Drawing, Owner::Drawing, resolver);
    checkNames(game.images, RefKind::Image, Owner::Image, resolver);
    checkNames(game.sounds, RefKind::Sound, Owner::Sound, resolver);
    checkFiles(game.images, Owner::Image, resolver);
    checkFiles(game.sounds, Owner::Sound, resolver);

    resolver.location = {};
    checkVariables(game.variables, RefKind::GameVariable, catalog, resolver);
    resolver.reference(*findField<Game>("scoreVariable"), game.scoreVariable);
    if (game.levels.empty())
        resolver.report("levels", "The game has no level.");
    for (const InputBinding& input : game.inputs)
        for (const std::string& key : input.keys)
            resolver.reference(*findField<InputBinding>("keys"), key);

    for (int index = 0; index < std::ssize(game.types); ++index) {
        resolver.location = {Owner::Type, index, game.types[index]->name};
        checkVariables(game.types[index]->variables, RefKind::SpriteValue, catalog, resolver);
    }
    std::set<std::string> checkedLayers;
    for (int index = 0; index < std::ssize(game.levels); ++index) {
        resolver.location = {Owner::Level, index, game.levels[index]->name};
        resolver.reference(*findField<Level>("music"), game.levels[index]->music);
        checkPlacements(*game.levels[index], checkedLayers, resolver);
    }
}

} // namespace brickloop
