#include "gamecore/catalog/Entries.h"
#include "gamecore/sim/navigation/Wayfinder.h"

namespace brickloop {
namespace {

double lengthOfWay(const Context& context, NavigationRequest request)
{
    if (context.self < 0)
        return limits::magnitude;
    Navigation::of(context)->refresh();
    return Wayfinder(context, std::move(request)).wayLength(context.center()).value_or(limits::magnitude);
}

double wayToSprite(const Context& context, Arguments arguments)
{
    const int sprite = static_cast<int>(arguments[0]);
    if (sprite == -1)
        return limits::magnitude;
    return lengthOfWay(context, {.goals = {context.positionOf(sprite)},
                                 .targetSprites = sprite == hitTile ? std::vector<int>() : std::vector{sprite},
                                 .usesDiagonals = arguments.size() < 2 || arguments[1] != 0});
}

double wayToPlace(const Context& context, Arguments arguments)
{
    return lengthOfWay(context, {.goals = {{bounded(arguments[0]), bounded(arguments[1])}},
                                 .usesDiagonals = arguments.size() < 3 || arguments[2] != 0});
}

} // namespace

void addWayFunctions(Catalog& catalog)
{
    const Parameter diagonals{.name = "diagonals", .type = ValueType::Truth, .isOptional = true};
    catalog.functions.insert(
        catalog.functions.end(),
        {
            {.name = "wayTo",
             .help = localized(
                 "The length of the shortest way from self to a sprite, round what stops self, from cell to cell "
                 "in pixels; 1,000,000,000 if there is none."),
             .parameters = {{"sprite", ValueType::Sprite}, diagonals},
             .call = wayToSprite,
             .needsSelf = true},
            {.name = "wayToPlace",
             .help = localized(
                 "The same for a point of the level. One in a wall counts as the nearest place where self fits."),
             .parameters = {{"x"}, {"y"}, diagonals},
             .call = wayToPlace,
             .needsSelf = true},
        });
}

} // namespace brickloop
