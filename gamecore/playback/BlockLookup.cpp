#include "gamecore/playback/BlockLookup.h"

#include "gamecore/model/ItemKinds.h"

namespace brickloop {
namespace {

/// One of the lists of a place's owner. Empty when that has no such list.
template <class Item, class Pick> std::span<const Item> listOfOwner(const Game& game, const Location& place, Pick pick)
{
    std::span<const Item> list;
    withItemKind(place.owner, [&](const auto& kind) {
        const auto& items = game.*kind.list;
        if constexpr (requires { pick(unshared(items[0])); })
            if (place.index >= 0 && place.index < std::ssize(items))
                list = pick(unshared(items[place.index]));
    });
    return list;
}

} // namespace

const Rule* ruleAt(const Game& game, const Location& place)
{
    const std::span<const Rule> rules =
        place.owner == RefKind::Game
            ? game.rules
            : listOfOwner<Rule>(game, place, [](const HasRules auto& owner) -> auto& { return owner.rules; });
    return place.rule >= 0 && place.rule < std::ssize(rules) ? &rules[place.rule] : nullptr;
}

const Block& behaviourAt(const Game& game, const Location& place)
{
    const auto behavioursOf = [](const HasBehaviours auto& owner) -> auto& { return owner.behaviours; };
    return listOfOwner<Block>(game, place, behavioursOf)[place.behaviour];
}

const std::vector<Block>& actionsAround(const Game& game, const Location& place)
{
    return place.owner == RefKind::CustomAction ? game.customActions[place.index]->actions
                                                : ruleAt(game, place)->actions;
}

} // namespace brickloop
