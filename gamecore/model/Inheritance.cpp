#include "gamecore/model/Inheritance.h"

#include <unordered_map>

namespace brickloop {
namespace {

using TypeIndexes = std::unordered_map<std::string, int>;

TypeIndexes indexTypes(const Game& game)
{
    TypeIndexes indexes;
    for (int index = 0; index < std::ssize(game.types); ++index)
        indexes.emplace(game.types[index]->name, index);
    return indexes;
}

Names ancestorsOf(const SpriteType& type, const Game& game, const TypeIndexes& indexes)
{
    Names ancestors;
    for (const SpriteType* each = &type; !each->base.empty();) {
        const auto base = indexes.find(each->base);
        if (base == indexes.end() || ancestors.size() == limits::basesOfAType ||
            each->base.size() > limits::nameOfABase)
            return {};
        ancestors.push_back(each->base);
        each = &*game.types[base->second];
    }
    return ancestors;
}

/// Replaces the values that the type inherited from `former` by those of `base`. Its overrides stay.
SpriteType rebased(SpriteType type, const SpriteType& former, const SpriteType& base)
{
    for (const BoundField<SpriteType>& each : SpriteType::schema())
        if (isInheritable(each) && each.get(type) == each.get(former))
            each.set(type, each.get(base));
    if (type.shape == former.shape)
        type.shape = base.shape;

    std::erase_if(type.tags, [&](const std::string& tag) { return contains(former.tags, tag); });
    std::erase_if(type.variables, [&](const auto& own) {
        const auto was = former.variables.find(own.first);
        const auto now = base.variables.find(own.first);
        const bool isGone = now == base.variables.end();
        return was != former.variables.end() &&
               (isGone || was->second == own.second || now->second.type != own.second.type);
    });
    addInherited(type, base);
    return type;
}

} // namespace

bool isInheritable(const Field& field)
{
    return field.name != "name" && field.name != "base" && field.name != "tags";
}

void addInherited(SpriteType& type, const SpriteType& base)
{
    std::erase_if(type.tags, [&](const std::string& tag) { return contains(base.tags, tag); });
    type.tags.insert(type.tags.begin(), base.tags.begin(), base.tags.end());
    type.variables.insert(base.variables.begin(), base.variables.end());
}

const SpriteType* baseOf(const Game& game, const SpriteType& type)
{
    return type.ancestors.empty() ? nullptr : game.type(type.base);
}

Variables variablesOf(const Game& game, const SpriteType& type)
{
    Variables variables = type.variables;
    for (const SpriteType* owner = &type; owner && !game.customBehaviours.empty(); owner = baseOf(game, *owner)) {
        for (const Block& behaviour : owner->behaviours) {
            const std::optional<std::string> name = customName(behaviour.kind);
            if (const int index = name ? indexByName(game.customBehaviours, *name) : -1; index >= 0)
                variables.insert(game.customBehaviours[index]->variables.begin(),
                                 game.customBehaviours[index]->variables.end());
        }
    }
    return variables;
}

std::vector<int> linkBases(Game& game)
{
    if (std::ranges::all_of(game.types, [](const auto& type) { return type->base.empty() && type->ancestors.empty(); }))
        return {};
    const TypeIndexes indexes = indexTypes(game);
    std::vector<int> derived;
    for (int index = 0; index < std::ssize(game.types); ++index) {
        const Names ancestors = ancestorsOf(*game.types[index], game, indexes);
        if (ancestors != game.types[index]->ancestors)
            game.types[index].edit().ancestors = ancestors;
        if (!ancestors.empty())
            derived.push_back(index);
    }
    std::ranges::stable_sort(derived, {}, [&](int index) { return game.types[index]->ancestors.size(); });
    return derived;
}

void propagateBaseEdits(Game& game, const Game& before)
{
    const SpriteType none;
    for (const int index : linkBases(game)) {
        const SpriteType& type = *game.types[index];
        const SpriteType& base = *game.type(type.base);
        const SpriteType* old = before.type(type.name);
        // A type that is new or renamed has nothing to follow yet, and one whose base was deleted keeps its values.
        const bool isBaseGone = old && !old->ancestors.empty() && !game.type(old->base);
        const SpriteType* former = old && !isBaseGone ? baseOf(before, *old) : &base;
        if (old == &type && former == &base)
            continue;
        if (SpriteType changed = rebased(type, former ? *former : none, base); changed != type)
            game.types[index] = std::move(changed);
    }
}

} // namespace brickloop
