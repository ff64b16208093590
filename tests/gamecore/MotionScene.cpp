#include "tests/gamecore/MotionScene.h"

namespace brickloop {

namespace {

constexpr Vec2 sceneMiddle{320, 240};

Placement turnedPlacement(const char* type, Vec2 center, Vec2 velocity, double turn)
{
    const Vec2 place = sceneMiddle + (center - sceneMiddle).rotated(turn);
    Placement placement{.type = type, .x = place.x, .y = place.y, .rotation = turn};
    placement.direction = velocity.angle() + turn;
    placement.speed = velocity.length();
    return placement;
}

} // namespace

MotionScene::MotionScene(Form form, const std::string& behaviours, bool isSolid)
    : game(playableGame(fmt::format(
          R"("variables": {{"hits": 0, "crushes": 0, "crusher": 0}}, "types": [
          {{"name": "Wall", "tags": ["solid"], "shape": {{"kind": "box", "width": 1, "height": 1}}}},
          {{"name": "Thing", "tags": [{}], "shape": {}, "behaviours": [{}], "rules": [
            {{"when": {{"kind": "collision", "with": "#solid"}}, "do": [{{"kind": "add", "variable": "hits"}}]}},
            {{"when": {{"kind": "crushed"}}, "do": [{{"kind": "add", "variable": "crushes"}},
              {{"kind": "set", "variable": "crusher", "value": "other.speed"}}]}}]}}])",
          isSolid ? R"("solid")" : "",
          form == Form::Box ? R"({"kind": "box", "width": 16, "height": 16})" : R"({"kind": "circle", "radius": 8})",
          behaviours)))
{
}

std::string MotionScene::gravity(double direction, double strength)
{
    return fmt::format(R"({{"kind": "gravity", "direction": "{:.3f}", "strength": "{:.3f}"}}, )", direction, strength);
}

std::string MotionScene::blocked()
{
    return R"({"kind": "blocked", "by": "#solid"})";
}

std::string MotionScene::bounce(double bounciness, bool isExact)
{
    return fmt::format(R"({{"kind": "bounce", "off": "#solid", "bounciness": {}{}}})", bounciness,
                       isExact ? R"(, "leastAngle": 0, "variation": 0)" : "");
}

void MotionScene::wall(Vec2 center, Vec2 size, Vec2 velocity)
{
    Placement& placement = placements.emplace_back(turnedPlacement("Wall", center, velocity, down - 90));
    placement.scaleX = size.x;
    placement.scaleY = size.y;
}

void MotionScene::thing(Vec2 center, Vec2 velocity)
{
    placements.push_back(turnedPlacement("Thing", center, velocity, down - 90));
}

Vec2 MotionScene::placeOf(const Sprite& sprite) const
{
    return sceneMiddle + (sprite.position - sceneMiddle).rotated(90 - down);
}

void MotionScene::shuffle(int seed)
{
    Random random(seed);
    for (int count = static_cast<int>(placements.size()); count > 1; --count)
        std::swap(placements[count - 1], placements[random.below(count)]);
}

Play MotionScene::play(int seed) const
{
    Game built = game;
    for (const Placement& placement : placements)
        put(built, placement);
    return Play(built, {.seed = seed});
}

} // namespace brickloop
