#include "gamecore/catalog/Entries.h"
#include "gamecore/collision/Sweep.h"
#include "gamecore/sim/Context.h"
#include "gamecore/sim/Tiles.h"

namespace brickloop {
namespace {

/// Covers the gap that the solver keeps between a sprite and what it rests on.
constexpr double touchingGap = 0.01;

/// The first living sprite of a selection that passes, or -1. The selection -1 is every sprite.
template <class Passes> int findSprite(const Context& context, int selection, const Passes& passes)
{
    context.spend(2 * std::ssize(context.world.sprites));
    for (int index = 0; index < context.world.spriteCount(); ++index) {
        const Sprite& sprite = context.world.sprites[index];
        if (sprite.alive && (selection < 0 || context.program.selects(selection, sprite.type)) && passes(sprite, index))
            return index;
    }
    return -1;
}

/// A quick test by the circle that holds the sprite.
bool mayReach(const Context& context, const Sprite& sprite, const Rect& area)
{
    const double scale = std::max(std::abs(sprite.scale.x), std::abs(sprite.scale.y));
    return area.grown(context.program.types[sprite.type].reach * scale + touchingGap).contains(sprite.position);
}

/// The sprite's shape, or its frame if it has none.
std::vector<Convex> outlineOf(const Context& context, const Sprite& sprite)
{
    std::vector<Convex> pieces = context.piecesOf(sprite);
    return pieces.empty() ? std::vector{Convex::box(context.boundsOf(sprite))} : pieces;
}

bool areOnOnePlane(const Context& context, const Sprite& one, const Sprite& another)
{
    return context.layerOf(one).kind == context.layerOf(another).kind;
}

/// The arguments are a selector and perhaps a side.
bool touches(const Context& context, std::span<const Convex> own, std::span<const Convex> its, Arguments arguments)
{
    context.spend(60 * std::ssize(own) * std::ssize(its));
    const Separation gap = separation(own, its, {});
    if (gap.distance > touchingGap)
        return false;
    if (arguments.size() == 1 && gap.distance < -touchingGap)
        return true;
    // Two boxes that meet only at a corner do not touch: a small step along an axis would not make them overlap.
    constexpr std::array<Vec2, sideCount> outwards{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    const Side side = sideOf(gap.normal);
    return (arguments.size() == 1 || side == static_cast<Side>(arguments[1])) &&
           separation(own, its, outwards.at(static_cast<std::size_t>(side)) * (4 * touchingGap)).distance <
               -touchingGap / 10;
}

double touchedSprite(const Context& context, Arguments arguments)
{
    if (context.self < 0)
        return -1;
    const Sprite& self = context.world.sprites[context.self];
    const std::vector<Convex> own = outlineOf(context, self);
    const Rect area = boundsOf(own);
    return findSprite(context, static_cast<int>(arguments[0]), [&](const Sprite& other, int index) {
        return index != context.self && mayReach(context, other, area) && areOnOnePlane(context, self, other) &&
               touches(context, own, outlineOf(context, other), arguments);
    });
}

bool touchesTile(const Context& context, Arguments arguments)
{
    const int tag = context.program.tiles.tagOf(static_cast<int>(arguments[0]));
    if (tag < 0 || context.self < 0 || !context.layerOf(context.world.sprites[context.self]).isStationary())
        return false;
    const std::vector<Convex> own = outlineOf(context, context.world.sprites[context.self]);
    Tiles tiles(context);
    bool isFound = false;
    tiles.forEachNear(boundsOf(own).grown(touchingGap), [&](const FoundTile& tile) {
        const std::span<const Convex> its =
            isFound || !tile.hasTag(tag) ? std::span<const Convex>() : tiles.piecesOf(tile);
        if (its.empty() || !touches(context, own, its, arguments))
            return;
        // A sprite stands on a one-way tile, and does not touch it on its way through.
        const Separation gap = separation(own, its, {});
        isFound = !tile.isOneWay() || (gap.distance > -touchingGap && gap.normal.y < 0);
    });
    return isFound;
}

bool isBlockedByTile(const Context& context, int selection, const Convex& ray, Vec2 way, const PlacedTile& seen)
{
    const int tag = context.program.tiles.tagOf(selection);
    Tiles tiles(context);
    bool isBlocked = false;
    const auto test = [&](const FoundTile& tile) {
        if (isBlocked || !tile.hasTag(tag) || tile.details->pieces.empty() ||
            (tile.layer == seen.layer && tile.cell == seen.cell))
            return;
        context.spend(30 * std::ssize(tile.details->pieces));
        isBlocked = sweep({&ray, 1}, tiles.piecesOf(tile), {}, way).has_value();
    };
    if (tag >= 0)
        tiles.forEachAlong(ray.bounds(), way, test, [&](double) { return isBlocked; });
    return isBlocked;
}

double spriteAtPoint(const Context& context, Arguments arguments)
{
    const Vec2 point{arguments[0], arguments[1]};
    const auto rank = [&](const Sprite& sprite) {
        return std::pair(sprite.layer, context.program.game.types[sprite.type]->depth);
    };
    int front = -1;
    findSprite(
        context, arguments.size() > 2 ? static_cast<int>(arguments[2]) : -1, [&](const Sprite& sprite, int index) {
            if (mayReach(context, sprite, Rect::at(point)) && context.layerOf(sprite).kind == Layer::Kind::Sprites &&
                (front < 0 || rank(sprite) >= rank(context.world.sprites[front])) && context.covers(sprite, point))
                front = index;
            return false;
        });
    return front;
}

double canSeeSprite(const Context& context, Arguments arguments)
{
    const int seen = static_cast<int>(arguments[0]);
    if (context.self < 0 || seen == -1)
        return 0;
    const Vec2 eye = context.world.sprites[context.self].position;
    const Vec2 goal = context.positionOf(seen);
    // As a ray with some width, so that it does not slip through the seam between two walls.
    const std::array ray{Convex::circle(eye, touchingGap)};
    if (isBlockedByTile(context, static_cast<int>(arguments[1]), ray[0], goal - eye,
                        seen == hitTile ? context.tile : PlacedTile()))
        return 0;
    return findSprite(context, static_cast<int>(arguments[1]), [&](const Sprite& blocker, int index) {
               if (index == context.self || index == seen || !context.collides(blocker) ||
                   !mayReach(context, blocker, Rect::at(eye).united(Rect::at(goal))))
                   return false;
               const std::vector<Convex> pieces = context.piecesOf(blocker);
               context.spend(60 * std::ssize(pieces));
               return sweep(ray, pieces, {}, goal - eye).has_value();
           }) < 0;
}

Datum sideThatWasHit(const Operands& operands)
{
    const Vec2 normal = operands.context.normal;
    return normal == Vec2() ? Datum()
                            : Datum(operands.context.program.game.declared(RefKind::Side)
                                        .at(static_cast<std::size_t>(sideOf(normal))));
}

} // namespace

void addPlaceFunctions(Catalog& catalog)
{
    const Parameter selector{"type or #tag", ValueType::Text, RefKind::Selector};
    const Parameter side{.name = "side", .type = ValueType::Text, .refers = RefKind::Side, .isOptional = true};
    Parameter anySelector = selector;
    anySelector.isOptional = true;
    catalog.functions.insert(
        catalog.functions.end(),
        {
            {.name = "touching",
             .help = localized("Whether self overlaps or rests against such a sprite or tile now. The side is its own "
                               "left, right, top or bottom."),
             .parameters = {selector, side},
             .result = ValueType::Truth,
             .call = [](const Context& c, Arguments a) -> double {
                 return touchesTile(c, a) || touchedSprite(c, a) >= 0;
             },
             .needsSelf = true},
            {.name = "touched",
             .help = localized("The oldest sprite that touching() finds."),
             .parameters = {selector, side},
             .result = ValueType::Sprite,
             .call = touchedSprite,
             .needsSelf = true},
            {"spriteAt",
             localized("The sprite in front at a point of the level. The HUD does not count."),
             {{"x"}, {"y"}, anySelector},
             ValueType::Sprite,
             spriteAtPoint},
            {.name = "canSee",
             .help = localized(
                 "Whether the straight line from self to a sprite is clear of the shapes of such sprites and tiles."),
             .parameters = {{"sprite", ValueType::Sprite}, selector},
             .result = ValueType::Truth,
             .call = canSeeSprite,
             .needsSelf = true},
            {.name = "side",
             .help = localized(
                 "In a collision rule, the side of self that was hit: \"left\", \"right\", \"top\" or \"bottom\"."),
             .result = ValueType::Text,
             .datumCall = sideThatWasHit},
            {"normalAngle",
             localized("In a collision rule, the direction in which the surface that self hit faces: -90 for a floor."),
             {},
             ValueType::Number,
             [](const Context& c, Arguments) { return c.normal.angle(); }},
        });
}

} // namespace brickloop
