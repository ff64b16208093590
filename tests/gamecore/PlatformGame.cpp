#include "tests/gamecore/PlatformGame.h"

#include "gamecore/collision/Sweep.h"
#include "gamecore/sim/Context.h"

namespace brickloop {

Game platformGame(Names map, const std::string& settings, const std::string& rules)
{
    for (std::string& row : map)
        std::ranges::replace(row, 'H', ',');
    Game game =
        tileGame(map, rules,
                 withText(R""({"kind": "platformer", "left": "left", "right": "right", "up": "up", "down": "down",
                                     "jump": "jump" $})"",
                          settings));
    game.inputs = {{"left", {"Left"}}, {"right", {"Right"}}, {"up", {"Up"}}, {"down", {"Down"}}, {"jump", {"Space"}}};
    game.types[0].edit().shape.height = 14;
    game.tilesets[0].edit().setTile(tileOfLetter(','), {.tags = {"ladder"}});
    const auto box = [](double width, double height) { return Shape{Shape::Kind::Box, 0, 0, width, height}; };
    game.types.emplace_back(SpriteType{.name = "Crate", .shape = box(16, 16), .behaviours = {{"crate"}}});
    game.types.emplace_back(SpriteType{.name = "Walker", .shape = box(12, 12), .behaviours = {{"patrol"}}});
    game.types.emplace_back(
        SpriteType{.name = "Lift", .tags = {"solid"}, .shape = box(48, 8), .behaviours = {{"pass-tiles"}}});
    game.types.emplace_back(
        SpriteType{.name = "Raft", .tags = {"platform"}, .shape = box(48, 8), .behaviours = {{"pass-tiles"}}});
    putByLetter(game, map, {{'C', "Crate"}, {'E', "Walker"}});
    return game;
}

PlatformPlay::PlatformPlay(const Game& game, int settlingTicks) : Play(game)
{
    run(settlingTicks);
}

CharacterState PlatformPlay::state(const std::string& type) const
{
    return characterState({*program, world}, world.indexOf(first(type)->id));
}

Rect PlatformPlay::box(const std::string& type) const
{
    return Context{*program, world}.boundsOf(*first(type));
}

double PlatformPlay::riseWhile(const Names& inputs, int ticks)
{
    const double start = hero().position.y;
    double highest = start;
    for (int tick = 0; tick < ticks; ++tick) {
        hold(inputs, 1);
        highest = std::min(highest, hero().position.y);
    }
    return start - highest;
}

double PlatformPlay::depthInSolids() const
{
    const Context context{*program, world};
    double deepest = 0;
    for (const Sprite& sprite : world.sprites) {
        if (program->types[sprite.type].body.motionKind != MotionKind::Character)
            continue;
        const std::vector<Convex> own = context.piecesOf(sprite);
        deepest = std::max(deepest, depthInTiles(*this, sprite));
        for (const char* solid : {"Lift", "Crate"})
            for (const Sprite* other : sprites(solid))
                if (other != &sprite)
                    deepest = std::max(deepest, -separation(own, context.piecesOf(*other), {}).distance);
    }
    return deepest;
}

} // namespace brickloop
