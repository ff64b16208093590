#include "gamecore/catalog/ActingBehaviours.h"

#include "gamecore/catalog/Catalog.h"

namespace brickloop {

std::vector<Location> actingBehaviours(const Game& game, int type, const std::map<std::string, int>& typeIndexes)
{
    struct Use {
        int owner;
        int number;
        std::string_view kind;
        InheritMode inheritMode;
    };

    std::vector<int> chain{type};
    for (const std::string& name : game.types[type]->ancestors)
        chain.insert(chain.begin(), typeIndexes.empty() ? indexByName(game.types, name) : typeIndexes.at(name));

    std::vector<Use> uses;
    for (const int owner : chain) {
        const std::vector<Block>& behaviours = game.types[owner]->behaviours;
        for (int number = 0; number < std::ssize(behaviours); ++number) {
            const BlockInfo* info = standardCatalog().find(Role::Behaviour, behaviours[number].kind);
            const Use own{owner, number, behaviours[number].kind, info ? info->inheritMode : InheritMode::Replaces};
            const auto isSuperseded = [&](const Use& use) {
                return use.owner != owner && use.inheritMode == own.inheritMode &&
                       (own.inheritMode == InheritMode::Replaces ? use.kind == own.kind
                                                                 : own.inheritMode == InheritMode::GoesFirst);
            };
            // One that replaces others takes the place of the first, since the order of behaviours matters.
            uses.insert(std::ranges::find_if(uses, isSuperseded), own);
            if (own.inheritMode == InheritMode::Replaces)
                std::erase_if(uses, isSuperseded);
        }
    }

    std::vector<Location> places;
    places.reserve(uses.size());
    for (const Use& use : uses)
        places.push_back({.owner = RefKind::Type, .index = use.owner, .behaviour = use.number});
    return places;
}

} // namespace brickloop
