#include "editor/document/VariableEdits.h"

#include "editor/document/PlacementEdits.h"
#include "editor/document/Translate.h"
#include "gamecore/compile/Declarations.h"
#include "gamecore/model/Inheritance.h"
#include "gamecore/model/ItemKinds.h"
#include "gamecore/paint/QtTypes.h"

#include <set>

namespace brickloop {

std::optional<ValueType> variableType(const Game& game, RefKind kind, const std::string& name)
{
    std::optional<ValueType> type;
    const auto look = [&](const Variables& variables, const Location&) {
        if (const auto found = variables.find(name); !type && found != variables.end())
            type = found->second.type;
    };
    if (kind == RefKind::GameVariable)
        look(game.variables, {});
    else
        forEachSpriteVariables(game, look);
    return type;
}

void changeVariableType(Game& game, RefKind kind, const std::string& name, ValueType type)
{
    const auto differs = [&](const Variables& variables) {
        return variables.contains(name) && variables.at(name).type != type;
    };
    const auto convert = [&](Variables& variables) { variables[name] = variables[name].as(type); };
    if (kind == RefKind::GameVariable) {
        if (differs(game.variables))
            convert(game.variables);
        for (Shared<Replay>& replay : game.replays)
            if (differs(replay->start.overrides))
                convert(replay.edit().start.overrides);
        return;
    }
    const auto convertIn = [&](auto& owners) {
        for (auto& owner : owners)
            if (differs(owner->variables))
                convert(owner.edit().variables);
    };
    convertIn(game.types);
    convertIn(game.customBehaviours);
    for (Shared<Tileset>& tileset : game.tilesets)
        if (std::ranges::any_of(tileset->tiles, [&](const auto& each) { return differs(each.second.variables); }))
            for (auto& [number, tile] : tileset.edit().tiles)
                if (differs(tile.variables))
                    convert(tile.variables);
    editPlacementsIf(
        game, [&](const Placement& placement) { return differs(placement.variables); },
        [&](Placement& placement) { convert(placement.variables); });
}

Result<> checkSpriteVariableName(const Game& game, const std::string& from, const std::string& to)
{
    std::optional<std::string> hasBoth;
    forEachSpriteVariables(game, [&](const Variables& variables, const Location& owner) {
        if (!hasBoth && variables.contains(from) && variables.contains(to))
            hasBoth = owner.name;
    });
    if (hasBoth)
        return failure(fromQt(tr("“%1” has a variable “%2” already.").arg(toQt(*hasBoth), toQt(to))));
    // Renaming it again could not tell its uses from those of the property.
    if (isBuiltInName(RefKind::SpriteValue, to))
        return failure(fromQt(tr("Every sprite has “%1” built in. Give the variable another name.").arg(toQt(to))));
    return checkName(RefKind::SpriteValue, to);
}

void dropStaleOverrides(Game& game, const Game& before)
{
    const auto isSame = [](const auto& one, const auto& another) { return one.sharesWith(another); };
    const bool hasSameBehaviours = std::ranges::equal(game.customBehaviours, before.customBehaviours, isSame);
    if (game.types.size() != before.types.size() ||
        (hasSameBehaviours && std::ranges::equal(game.types, before.types, isSame)))
        return;
    std::set<std::pair<std::string, std::string>> lost;
    for (std::size_t index = 0; index < game.types.size(); ++index) {
        const SpriteType& old = *before.types[index];
        const SpriteType& type = *game.types[index];
        if ((&old == &type && hasSameBehaviours && type.ancestors.empty()) || old.name != type.name)
            continue;
        const Variables kept = variablesOf(game, type);
        for (const auto& [name, variable] : variablesOf(before, old))
            if (!kept.contains(name))
                lost.emplace(type.name, name);
    }
    if (lost.empty())
        return;
    const auto staleIn = [&](const Placement& placement) {
        return [&](const auto& own) { return lost.contains({placement.type, own.first}); };
    };
    editPlacementsIf(
        game, [&](const Placement& placement) { return std::ranges::any_of(placement.variables, staleIn(placement)); },
        [&](Placement& placement) { std::erase_if(placement.variables, staleIn(placement)); });
}

} // namespace brickloop
