#include "editor/document/TypeEdits.h"

#include "editor/document/ListEdits.h"
#include "gamecore/catalog/ActingBehaviours.h"
#include "gamecore/model/Inheritance.h"

namespace brickloop {

void duplicateTypes(Game& game, Selection& selection)
{
    Names copies;
    for (const std::string& name : selection.types) {
        SpriteType copy = *game.type(name);
        copy.name = copies.emplace_back(unusedNameIn(game.types, name));
        insertAfter(game.types, indexByName(game.types, name), copy);
    }
    selection.pickType(game, copies.front());
    selection.types = copies;
}

void addDerivedType(Game& game, Selection& selection)
{
    const std::string base = selection.type();
    selection.types = {base};
    duplicateTypes(game, selection);
    SpriteType& derived = editType(game, selection.type());
    derived.base = base;
    derived.behaviours.clear();
    derived.rules.clear();
}

void giveOwnDrawings(Game& game, Selection& selection)
{
    for (const std::string& name : selection.types) {
        const Drawing* shared = game.drawing(game.type(name)->drawing);
        const auto showsIt = [&](const Shared<SpriteType>& type) { return type->drawing == shared->name; };
        if (!shared || std::ranges::count_if(game.types, showsIt) < 2)
            continue;
        Drawing copy = *shared;
        copy.name = editType(game, name).drawing = unusedNameIn(game.drawings, name);
        insertAfter(game.drawings, indexByName(game.drawings, shared->name), std::move(copy));
    }
}

Names possibleBases(const Game& game, const Names& types)
{
    // How many bases the farthest descendant has, up to and including one of the types.
    std::ptrdiff_t below = 0;
    for (const Shared<SpriteType>& type : game.types)
        if (const auto found = std::ranges::find_first_of(type->ancestors, types); found != type->ancestors.end())
            below = std::max(below, found - type->ancestors.begin() + 1);
    Names bases;
    for (const Shared<SpriteType>& type : game.types)
        if (std::ranges::none_of(types, [&](const std::string& name) { return type->matches(name); }) &&
            std::ssize(type->ancestors) + below < limits::basesOfAType)
            bases.push_back(type->name);
    return bases;
}

void detachDerivedTypes(Game& game, const std::string& base)
{
    const int given = indexByName(game.types, base);
    for (int index = 0; given >= 0 && index < std::ssize(game.types); ++index) {
        if (index == given || game.types[index]->base != base)
            continue;
        std::vector<Block> behaviours;
        for (const Location& acting : actingBehaviours(game, index))
            if (acting.index == index || acting.index == given)
                behaviours.push_back(blockAt(game, acting));
        const SpriteType& giver = *game.types[given];
        SpriteType& heir = game.types[index].edit();
        heir.behaviours = std::move(behaviours);
        heir.rules.insert(heir.rules.begin(), giver.rules.begin(), giver.rules.end());
        heir.base = giver.base;
    }
    linkBases(game);
}

} // namespace brickloop
