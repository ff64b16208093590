#include "tests/gamecore/Workshop.h"

namespace brickloop {

namespace {

constexpr Vec2 workshopMiddle{320, 240};

Placement turnedPlacement(const char* type, Vec2 center, Vec2 velocity, double turn)
{
    const Vec2 place = workshopMiddle + (center - workshopMiddle).rotated(turn);
    Placement placement{.type = type, .x = place.x, .y = place.y, .rotation = turn};
    placement.direction = velocity.angle() + turn;
    placement.speed = velocity.length();
    return placement;
}

} // namespace

Workshop::Workshop(Form form, const std::string& behaviours, bool isSolid)
    : game(arena(fmt::format(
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

std::string Workshop::gravity(double direction, double strength)
{
    return fmt::format(R"({{"kind": "gravity", "direction": "{:.3f}", "strength": "{:.3f}"}}, )", direction, strength);
}

std::string Workshop::blocked()
{
    return R"({"kind": "blocked", "by": "#solid"})";
}

std::string Workshop::bounce(double bounciness, bool isExact)
{
    return fmt::format(R"({{"kind": "bounce", "off": "#solid", "bounciness": {}{}}})", bounciness,
                       isExact ? R"(, "leastAngle": 0, "variation": 0)" : "");
}

void Workshop::wall(Vec2 center, Vec2 size, Vec2 velocity)
{
    Placement& placement = placements.emplace_back(turnedPlacement("Wall", center, velocity, down - 90));
    placement.scaleX = size.x;
    placement.scaleY = size.y;
}

void Workshop::thing(Vec2 center, Vec2 velocity)
{
    placements.push_back(turnedPlacement("Thing", center, velocity, down - 90));
}

Vec2 Workshop::placeOf(const Sprite& sprite) const
{
    return workshopMiddle + (sprite.position - workshopMiddle).rotated(90 - down);
}

void Workshop::shuffle(int seed)
{
    Random random(seed);
    for (int count = static_cast<int>(placements.size()); count > 1; --count)
        std::swap(placements[count - 1], placements[random.below(count)]);
}

Play Workshop::play(int seed) const
{
    Game built = game;
    for (const Placement& placement : placements)
        put(built, placement);
    return Play(built, {.seed = seed});
}

} // namespace brickloop
