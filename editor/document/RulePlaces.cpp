#include "editor/document/RulePlaces.h"

#include "gamecore/catalog/Catalog.h"
#include "gamecore/model/ItemKinds.h"

namespace brickloop {

namespace {

template <class T> const std::vector<T>& noItems()
{
    static const std::vector<T> none;
    return none;
}

/// Where an item went when its list was edited, or -1. One that changed is known by its position.
template <class T, class IsSame>
int followItem(const std::vector<T>& before, const std::vector<T>& after, int index, const IsSame& isSame)
{
    if (index >= std::ssize(before))
        return -1;
    const auto [first, newFirst] = std::ranges::mismatch(before, after, isSame);
    if (index < first - before.begin())
        return index;
    const auto [last, newLast] = std::mismatch(before.rbegin(), std::make_reverse_iterator(first), after.rbegin(),
                                               std::make_reverse_iterator(newFirst), isSame);
    if (index >= last.base() - before.begin())
        return index + static_cast<int>(std::ssize(after) - std::ssize(before));
    const auto moved =
        std::find_if(newFirst, newLast.base(), [&](const T& item) { return isSame(before[index], item); });
    if (moved != newLast.base())
        return static_cast<int>(moved - after.begin());
    return before.size() == after.size() ? index : -1;
}

/// As `followItem`, but an action that has only gained or lost actions inside it counts as the same.
int followAction(const std::vector<Block>& before, const std::vector<Block>& after, int index)
{
    const int equal = followItem(before, after, index, std::equal_to());
    return equal >= 0 ? equal : followItem(before, after, index, [](const Block& one, const Block& other) {
        return one.kind == other.kind && one.arguments == other.arguments;
    });
}

} // namespace

Location ownerOf(const Location& place)
{
    return {place.owner, place.index};
}

Location placeOf(const Location& location)
{
    return {.owner = location.owner,
            .index = location.index,
            .behaviour = location.behaviour,
            .rule = location.rule,
            .action = location.action};
}

bool isBlock(const Location& place)
{
    return place.behaviour >= 0 || place.rule >= 0 || !place.action.empty();
}

bool isCustom(const Location& place)
{
    return place.owner == RefKind::CustomAction || place.owner == RefKind::CustomBehaviour;
}

bool isInside(const Location& inner, const Location& outer)
{
    return ownerOf(inner) == ownerOf(outer) && inner.rule == outer.rule && inner.action.size() > outer.action.size() &&
           std::equal(outer.action.begin(), outer.action.end(), inner.action.begin());
}

std::vector<Location> ownersIn(const Game& game)
{
    std::vector<Location> owners(1);
    for (const RefKind kind : {RefKind::Level, RefKind::Type, RefKind::CustomBehaviour, RefKind::CustomAction})
        withItemKind(kind, [&](const auto& items) {
            for (int index = 0; index < std::ssize(game.*items.list); ++index)
                owners.push_back({kind, index});
        });
    return owners;
}

std::string ownerName(const Game& game, const Location& owner)
{
    std::string name;
    withItemKind(owner.owner, [&](const auto& items) { name = unshared((game.*items.list).at(owner.index)).name; });
    return name;
}

const std::vector<Rule>& rulesOf(const Game& game, const Location& owner)
{
    switch (owner.owner) {
    case RefKind::Type: return game.types.at(owner.index)->rules;
    case RefKind::Level: return game.levels.at(owner.index)->rules;
    case RefKind::CustomBehaviour: return game.customBehaviours.at(owner.index)->rules;
    case RefKind::CustomAction: return noItems<Rule>();
    default: return game.rules;
    }
}

const std::vector<Block>& behavioursOf(const Game& game, const Location& owner)
{
    return owner.owner == RefKind::Type              ? game.types.at(owner.index)->behaviours
           : owner.owner == RefKind::CustomBehaviour ? game.customBehaviours.at(owner.index)->behaviours
                                                     : noItems<Block>();
}

const std::vector<CustomParameter>& parametersOf(const Game& game, const Location& owner)
{
    return owner.owner == RefKind::CustomAction      ? game.customActions.at(owner.index)->parameters
           : owner.owner == RefKind::CustomBehaviour ? game.customBehaviours.at(owner.index)->parameters
                                                     : noItems<CustomParameter>();
}

const std::vector<Block>& actionsOf(const Game& game, const Location& place)
{
    return place.owner == RefKind::CustomAction ? game.customActions.at(place.index)->actions
           : place.rule >= 0                    ? rulesOf(game, place).at(place.rule).actions
                                                : noItems<Block>();
}

std::vector<Rule>& editRules(Game& game, const Location& owner)
{
    switch (owner.owner) {
    case RefKind::Type: return game.types.at(owner.index).edit().rules;
    case RefKind::Level: return game.levels.at(owner.index).edit().rules;
    case RefKind::CustomBehaviour: return game.customBehaviours.at(owner.index).edit().rules;
    default: return game.rules;
    }
}

std::vector<Block>& editBehaviours(Game& game, const Location& owner)
{
    return owner.owner == RefKind::Type ? game.types.at(owner.index).edit().behaviours
                                        : game.customBehaviours.at(owner.index).edit().behaviours;
}

std::vector<CustomParameter>& editParameters(Game& game, const Location& owner)
{
    return owner.owner == RefKind::CustomAction ? game.customActions.at(owner.index).edit().parameters
                                                : game.customBehaviours.at(owner.index).edit().parameters;
}

std::vector<Block>& editActions(Game& game, const Location& place)
{
    return place.owner == RefKind::CustomAction ? game.customActions.at(place.index).edit().actions
                                                : editRules(game, place).at(place.rule).actions;
}

const Block& blockAt(const Game& game, const Location& place)
{
    return place.behaviour >= 0   ? behavioursOf(game, place).at(place.behaviour)
           : place.action.empty() ? rulesOf(game, place).at(place.rule).trigger
                                  : actionAt(actionsOf(game, place), place.action);
}

Block& editBlock(Game& game, const Location& place)
{
    return place.behaviour >= 0   ? editBehaviours(game, place).at(place.behaviour)
           : place.action.empty() ? editRules(game, place).at(place.rule).trigger
                                  : actionAt(editActions(game, place), place.action);
}

Location nearestBlock(const Game& game, Location place)
{
    const auto last = [](const auto& items) { return static_cast<int>(items.size()) - 1; };
    place.behaviour = std::min(place.behaviour, last(behavioursOf(game, place)));
    place.rule = std::min(place.rule, last(rulesOf(game, place)));
    for (const ActionStep& step : std::exchange(place.action, {})) {
        place.action.push_back(step);
        const int index = std::min(step.index, last(siblingsAt(actionsOf(game, place), place.action)));
        place.action.back().index = index;
        if (index < 0)
            place.action.pop_back();
        if (index != step.index)
            break;
    }
    return place;
}

std::optional<Location> followBlock(const Game& before, const Game& after, Location place)
{
    Location old = place;
    withItemKind(place.owner, [&](const auto& items) {
        place.index =
            followItem(before.*items.list, after.*items.list, old.index, [](const auto& one, const auto& other) {
                return unshared(one).name == unshared(other).name && (!unshared(one).name.empty() || one == other);
            });
    });
    if (old.index >= 0 && place.index < 0)
        return std::nullopt;
    if (old.rule >= 0)
        place.rule = followItem(rulesOf(before, old), rulesOf(after, place), old.rule, std::equal_to());
    if (old.rule >= 0 && place.rule < 0)
        return std::nullopt;
    place.action.clear();
    for (const ActionStep& step : std::exchange(old.action, {})) {
        old.action.push_back(step);
        place.action.push_back(step);
        place.action.back().index = followAction(siblingsAt(actionsOf(before, old), old.action),
                                                 siblingsAt(actionsOf(after, place), place.action), step.index);
        if (place.action.back().index < 0)
            return std::nullopt;
    }
    return place;
}

} // namespace brickloop
